<solution>
  <route id="1"><node id="4"/><node id="1"/><node id="2"/><node id="4"/></route>
  <route id="2"><node id="4"/><node id="3"/><node id="4"/></route>
</solution>
