<?xml version="1.0" encoding="UTF-8"?>
<!-- The packing study of missing values, on instances evolved to be hard for each heuristic. -->
<experiment>
  <set name="training"><generate id="evolved" name="training" count="100" seed="1"/></set>
  <set name="test"><generate id="evolved" name="test" count="400" seed="2"/></set>

  <solver id="ff"/>
  <solver id="bf"/>
  <solver id="wf"/>
  <solver id="awf"/>

  <analysis name="paper" train="training" test="test" features="basic" ties="best-mean"
            missing="mcar" rates="0 0.05 0.1 0.15 0.2 0.25" treatments="none complete median"
            seeds="20">
    <selector id="mlp"/>
  </analysis>
  <analysis name="first-listed" train="training" test="test" features="basic" ties="first"
            missing="mcar" rates="0 0.05 0.1 0.15 0.2 0.25" treatments="none complete median"
            seeds="20">
    <selector id="mlp"/>
  </analysis>
  <analysis name="random-ties" train="training" test="test" features="basic" ties="random"
            missing="mcar" rates="0 0.05 0.1 0.15 0.2 0.25" treatments="none complete median"
            seeds="20">
    <selector id="mlp"/>
  </analysis>
  <analysis name="beyond" train="training" test="test" features="basic distribution order"
            missing="mcar" rates="0 0.05 0.1 0.15 0.2 0.25" treatments="observed" seeds="20">
    <selector id="forest"/>
  </analysis>
  <analysis name="other-learners" train="training" test="test" features="basic"
            missing="mcar" rates="0 0.25" treatments="none" seeds="20">
    <selector id="logistic"/>
    <selector id="svm"/>
    <selector id="tree"/>
  </analysis>
  <analysis name="mechanisms" train="training" test="test" features="basic distribution order"
            missing="mar mnar" rates="0 0.25" treatments="observed worst" seeds="20">
    <selector id="forest"/>
  </analysis>
</experiment>
