format: 1
seed: fixture
checkpoints: [cp2]
timeZone: America/New_York
deadlines:
  cp2: 2027-01-03 23:59
late:
  percentPerDay: 10
extensions:
  gus:
    cp2: 2027-01-04 00:30
byHand:
  writeup: 10
