<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/podium/Podium/data">
    <file>experiment.rng</file>
    <file>knowledge/experiment.xml</file>
    <file>knowledge/results.csv</file>
    <file>merge.sql</file>
    <file>study.sql</file>
    <file>templates/cold-start-benchmarks.xml</file>
    <file>templates/cold-start.xml</file>
    <file>templates/missing-values-benchmarks.xml</file>
    <file>templates/missing-values.xml</file>
    <file>templates/strong-solvers.xml</file>
  </gresource>
</gresources>
