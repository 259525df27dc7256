"""One exchange with a phone: the log, dispatch, held events and joining."""
