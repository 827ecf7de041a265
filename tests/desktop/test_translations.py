"""The catalogues are sound, and files do not depend on the language."""

from pathlib import Path

from tap import BUILD, CLI, SOURCE, main
from tools import tool

EXPERIMENT = """<experiment repetitions="2">
  <set name="routes">
    <generate id="routing" count="12" problem="cvrptw" sizes="12 20"/>
  </set>
  <solver id="gh"/>
  <solver id="lns" destruction="0.25" iterations="20"/>
  <analysis folds="3" missing="mcar" rates="0.25">
    <selector id="knn"/>
  </analysis>
</experiment>"""


def make_spanish_locale():
    Path("locales").mkdir()
    tool("localedef", "--inputfile=es_ES", "--charmap=UTF-8", "locales/es_ES.UTF-8")
    locale = {"LOCPATH": str(Path("locales").resolve()), "LC_ALL": "es_ES.UTF-8"}
    assert tool("locale", "decimal_point", **locale) == ",\n"
    return locale


def speak(locale, *arguments):
    return tool(str(CLI), *arguments, LANGUAGE="", PODIUM_LOCALE_DIR=str(BUILD / "po"), **locale)


def write_everything(folder, locale):
    """Returns the contents of the files that are meant for programs."""
    folder.mkdir()
    study = folder / "study.podium"
    for problem in ("tsp", "cvrptw"):
        speak(locale, "generate", "routing", "--set", f"problem={problem}", "--name", problem,
              "--out", folder)
    speak(locale, "generate", "packing", "--name", "bins", "--out", folder)
    for instance in sorted(folder.iterdir()):
        options = ["--solver=ffd"] if instance.suffix == ".bpp" else [
            "--solver=lns", "--set=destruction=0.25", "--iterations=20", "--rounding=exact"]
        speak(locale, "solve", instance, *options, "-o", instance.with_suffix(".sol"))
    speak(locale, "run", "experiment.xml", "--study", study)
    speak(locale, "export", study, "--experiment", folder / "experiment")
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*")
            if path.is_file() and path != study}


def test_catalogues_keep_the_formats_of_the_originals():
    for language in (SOURCE / "po" / "LINGUAS").read_text().split():
        assert tool("msgfmt", "--check", "--output-file=/dev/null",
                    SOURCE / "po" / f"{language}.po") == ""


def test_spanish_changes_messages_and_figures_but_not_data():
    english, spanish = {"LC_ALL": "C"}, make_spanish_locale()
    Path("experiment.xml").write_text(EXPERIMENT)
    assert speak(spanish, "--help").startswith("Uso: podium-cli")

    files = write_everything(Path("en"), english)
    assert sum(path.suffix == ".sol" for path in files) == 3
    assert write_everything(Path("es"), spanish) == files

    speak(english, "report", "en/study.podium", "--format=svg", "--out", "en/report")
    speak(spanish, "report", "es/study.podium", "--format=svg", "--out", "es/report")
    table = Path("en/report/results.csv").read_bytes()
    assert b",0.25," in table and Path("es/report/results.csv").read_bytes() == table
    figure = min(Path("en").glob("report/**/*.svg")).relative_to("en")
    assert ("es" / figure).read_bytes() != ("en" / figure).read_bytes()


if __name__ == "__main__":
    main()
