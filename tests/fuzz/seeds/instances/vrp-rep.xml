<?xml version="1.0" encoding="UTF-8"?>
<instance>
  <network>
    <nodes>
      <node id="1" type="1"><cx>3.0</cx><cy>4.0</cy></node>
      <node id="2" type="1"><cx>6.0</cx><cy>0.0</cy></node>
      <node id="3" type="0"><cx>0.0</cx><cy>0.0</cy></node>
    </nodes>
    <euclidean/><floor/><decimals>1</decimals>
  </network>
  <fleet>
    <vehicle_profile type="0" number="2">
      <departure_node>3</departure_node><arrival_node>3</arrival_node>
      <capacity>5.0</capacity><max_travel_time>90</max_travel_time>
    </vehicle_profile>
  </fleet>
  <requests>
    <request id="1" node="1"><tw><start>5</start><end>20</end></tw><quantity>3</quantity></request>
    <request id="2" node="2"><quantity>4</quantity><service_time>2</service_time></request>
  </requests>
</instance>
