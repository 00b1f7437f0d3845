# 28 of 52 nodes are just under 55%, and are tainted at the normal rate.
sim stop node-1
sim stop node-2
sim stop node-3
sim stop node-4
sim stop node-5
sim stop node-6
sim stop node-7
sim stop node-8
sim stop node-9
sim stop node-10
sim stop node-11
sim stop node-12
sim stop node-13
sim stop node-14
sim stop node-15
sim stop node-16
sim stop node-17
sim stop node-18
sim stop node-19
sim stop node-20
sim stop node-21
sim stop node-22
sim stop node-23
sim stop node-24
sim stop node-25
sim stop node-26
sim stop node-27
sim stop node-28
sleep 360
# The 29th gets the turn that was spare. From then on a zone of over 50 nodes gives one each 100 s.
sim condition node-29 Ready=False
sim condition node-30 Ready=False
sleep 55
sleep 60
