"""The shared record of rolls, with rulings, requests, calls and the systems' `Table`."""
