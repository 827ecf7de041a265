Bin #1: 1 2
Bin #2: 3
Cost 2
