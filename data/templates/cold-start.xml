<?xml version="1.0" encoding="UTF-8"?>
<!-- The routing study of cold start, on generated instances. -->
<experiment repetitions="5" free-fleet="true">
  <set name="tsp">
    <generate id="routing" name="tsp" count="37" seed="1" problem="tsp" sizes="50 100 150 300"/>
  </set>
  <set name="cvrp">
    <generate id="routing" name="cvrp" count="37" seed="2" problem="cvrp" sizes="30 45 60 80"/>
  </set>
  <set name="cvrptw">
    <generate id="routing" name="cvrptw" count="56" seed="3" problem="cvrptw" sizes="25 50 100 200"/>
  </set>
  <set name="test">
    <generate id="routing" name="test" count="56" seed="4" problem="cvrptw" sizes="25 50 100 200"/>
  </set>

  <solver id="gh"/>
  <solver id="grh"/>
  <solver id="ls"/>
  <solver id="grasp"/>
  <solver id="sa"/>
  <solver id="lns"/>

  <analysis name="paper" train="cvrptw cvrp tsp" test="test" features="basic">
    <selector id="knn"/>
  </analysis>
  <analysis name="beyond" train="cvrptw cvrp tsp" test="test" features="basic">
    <selector id="probed"/>
  </analysis>
</experiment>
