<?xml version="1.0" encoding="UTF-8"?>
<!-- The study behind results.csv, from which Podium recommends solvers. scripts/make-knowledge
     runs it. -->
<experiment name="Built-in knowledge" seconds="0.1 0.6 4">
  <set name="tsp">
    <generate id="routing" name="tsp" count="15" seed="101" problem="tsp"
              sizes="200 1500 6000 20000 80000"/>
  </set>
  <set name="cvrp">
    <generate id="routing" name="cvrp" count="48" seed="102" problem="cvrp"
              sizes="40 80 100 130 160 200 250 320 450 700 1200 5000"/>
  </set>
  <set name="cvrptw">
    <generate id="routing" name="cvrptw" count="60" seed="103" problem="cvrptw"
              sizes="60 100 200 400 1000"/>
  </set>
  <set name="packing">
    <generate id="packing" name="uniform" count="9" seed="104" sizes="60 500 10000"/>
    <generate id="packing" name="triplets" count="6" seed="105" families="triplets" sizes="60 240"/>
  </set>

  <solver id="sisr"/>
  <solver id="hgs"/>
  <solver id="eax"/>
  <solver id="lk"/>
  <solver id="lns"/>
  <solver id="gh"/>
  <solver id="bin-search"/>
  <solver id="bfd"/>
  <solver id="ffd"/>
  <solver id="bf"/>

  <!-- The first analysis recommends. Size and time predict about as well as all features do, and
       carry over to files on another scale. -->
  <analysis name="size-and-time" features="budget">
    <selector id="pairwise"/>
  </analysis>
  <analysis name="all-features">
    <selector id="pairwise"/>
  </analysis>
</experiment>
