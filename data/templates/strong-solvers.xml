<?xml version="1.0" encoding="UTF-8"?>
<!-- The strong routing solvers across sizes and time budgets, with LNS as the paper's best. -->
<experiment seconds="0.1 1">
  <set name="tsp">
    <generate id="routing" name="tsp" count="12" seed="11" problem="tsp" sizes="100 300 1000 3000"/>
  </set>
  <set name="cvrp">
    <generate id="routing" name="cvrp" count="12" seed="12" problem="cvrp" sizes="50 100 300 1000"/>
  </set>
  <set name="cvrptw">
    <generate id="routing" name="cvrptw" count="12" seed="13" problem="cvrptw"
              sizes="50 100 300 1000"/>
  </set>

  <solver id="lns"/>
  <solver id="sisr"/>
  <solver id="hgs"/>
  <solver id="lk"/>
  <solver id="eax"/>

  <analysis name="selection" folds="6">
    <selector id="auto"/>
    <selector id="knn"/>
  </analysis>
</experiment>
