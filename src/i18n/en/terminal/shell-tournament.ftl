tournament-failed = It could not go on.
read-off = Read off the chart
won-drawn-lost = Won–drawn–lost
