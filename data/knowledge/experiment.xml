<?xml version="1.0" encoding="UTF-8"?>
<!-- The study behind results.csv, from which Podium recommends solvers. scripts/make-knowledge
     runs it. -->
<experiment name="Built-in knowledge" seconds="0.05 0.1">
  <set name="known">
    <generate id="routing" name="tsp" count="12" seed="101" problem="tsp" sizes="50 200"/>
    <generate id="routing" name="cvrp" count="12" seed="102" problem="cvrp" sizes="50 200"/>
    <generate id="routing" name="cvrptw" count="12" seed="103" problem="cvrptw" sizes="50 200"/>
  </set>
  <solver id="gh"/>
  <solver id="lns"/>
</experiment>
