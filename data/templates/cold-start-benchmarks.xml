<?xml version="1.0" encoding="UTF-8"?>
<!-- Dávila de León, Lalla-Ruiz, Melián-Batista and Moreno-Vega, "Meta-Learning-Based System for
     Solving Logistic Optimization Problems" (2018), on the public benchmark sets. -->
<experiment repetitions="10" free-fleet="true">
  <set name="tsp">
    <files path="tsplib"
           only="eil51.tsp berlin52.tsp st70.tsp eil76.tsp pr76.tsp rat99.tsp kroA100.tsp
                 kroB100.tsp kroC100.tsp kroD100.tsp kroE100.tsp rd100.tsp eil101.tsp lin105.tsp
                 pr107.tsp pr124.tsp bier127.tsp ch130.tsp pr136.tsp pr144.tsp ch150.tsp
                 kroA150.tsp kroB150.tsp pr152.tsp u159.tsp rat195.tsp d198.tsp kroA200.tsp
                 kroB200.tsp ts225.tsp tsp225.tsp pr226.tsp gil262.tsp pr264.tsp a280.tsp
                 pr299.tsp lin318.tsp"/>
  </set>
  <set name="cvrp">
    <files path="augerat/A"
           only="A-n32-k5.vrp A-n33-k6.vrp A-n36-k5.vrp A-n37-k6.vrp A-n39-k5.vrp A-n44-k6.vrp
                 A-n45-k7.vrp A-n48-k7.vrp A-n54-k7.vrp A-n60-k9.vrp A-n62-k8.vrp A-n63-k9.vrp
                 A-n65-k9.vrp A-n80-k10.vrp"/>
    <files path="augerat/B"
           only="B-n34-k5.vrp B-n38-k6.vrp B-n41-k6.vrp B-n44-k7.vrp B-n45-k6.vrp B-n50-k8.vrp
                 B-n52-k7.vrp B-n57-k7.vrp B-n63-k10.vrp B-n66-k9.vrp B-n68-k9.vrp"/>
    <files path="augerat/P"
           only="P-n101-k4.vrp P-n19-k2.vrp P-n21-k2.vrp P-n22-k8.vrp P-n40-k5.vrp P-n50-k10.vrp
                 P-n50-k8.vrp P-n55-k10.vrp P-n55-k7.vrp P-n60-k10.vrp P-n65-k10.vrp P-n76-k4.vrp"/>
  </set>
  <set name="cvrptw">
    <files path="solomon/25"
           only="C102.txt C106.txt C201.txt C205.txt R101.txt R105.txt R109.txt R201.txt R205.txt
                 R209.txt RC102.txt RC105.txt RC201.txt RC205.txt"/>
    <files path="solomon/50"
           only="C104.txt C108.txt C203.txt C207.txt R103.txt R107.txt R111.txt R203.txt R207.txt
                 R211.txt RC104.txt RC108.txt RC203.txt RC207.txt"/>
    <files path="solomon/100"
           only="C102.txt C106.txt C201.txt C205.txt R101.txt R105.txt R109.txt R201.txt R205.txt
                 R209.txt RC102.txt RC105.txt RC201.txt RC205.txt"/>
    <files path="homberger/200"
           only="C1_2_1.txt C1_2_4.txt C1_2_9.txt C2_2_3.txt C2_2_8.txt R1_2_2.txt R1_2_6.txt
                 R2_2_10.txt R2_2_5.txt R2_2_9.txt RC1_2_3.txt RC1_2_8.txt RC2_2_2.txt
                 RC2_2_6.txt"/>
  </set>
  <set name="test">
    <files path="solomon/25"
           only="C101.txt C105.txt C109.txt C204.txt C208.txt R104.txt R108.txt R112.txt R204.txt
                 R208.txt RC101.txt RC106.txt RC202.txt RC206.txt"/>
    <files path="solomon/50"
           only="C103.txt C107.txt C202.txt C206.txt R102.txt R106.txt R110.txt R202.txt R206.txt
                 R210.txt RC103.txt RC107.txt RC204.txt RC208.txt"/>
    <files path="solomon/100"
           only="C103.txt C107.txt C202.txt C206.txt R102.txt R106.txt R110.txt R202.txt R206.txt
                 R210.txt RC103.txt RC107.txt RC204.txt RC208.txt"/>
    <files path="homberger/200"
           only="C1_2_10.txt C1_2_6.txt C1_2_8.txt C2_2_2.txt C2_2_6.txt R1_2_10.txt R1_2_5.txt
                 R1_2_9.txt R2_2_3.txt R2_2_7.txt RC1_2_1.txt RC1_2_5.txt RC1_2_9.txt RC2_2_3.txt"/>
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
