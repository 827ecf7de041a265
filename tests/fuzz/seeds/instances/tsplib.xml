<travellingSalesmanProblemInstance>
  <graph>
    <vertex><edge cost="1.5e+01">1</edge><edge cost="4">2</edge></vertex>
    <vertex><edge cost="7">0</edge><edge cost="3">2</edge></vertex>
    <vertex><edge cost="4">0</edge><edge cost="3">1</edge></vertex>
  </graph>
</travellingSalesmanProblemInstance>
