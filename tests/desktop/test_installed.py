"""An installed copy works by itself. scripts/check-install runs this."""

import json

import driver


def test_the_command_line_runs_a_template(podium):
    answer = json.loads(podium.cli("run", "cold-start", "--set", "repetitions=1",
                                   "--study", "demo.podium", "--json"))
    assert answer["runs_done"] > 0 and answer["runs_failed"] == 0 and answer["runs_left"] == 0


def test_the_window_runs_a_template(podium):
    podium.start()
    podium.click("Cold start in routing")
    podium.wait_text("Spearman Table", timeout=600)
    podium.quit()


def test_translations_are_found(podium):
    podium.environment.update(LC_ALL="C.UTF-8", LANGUAGE="es")
    assert podium.cli("--help").startswith("Uso: podium-cli")


if __name__ == "__main__":
    driver.main()
