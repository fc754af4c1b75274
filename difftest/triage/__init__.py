"""From many failing checks to one shrunk finding for each fault. `pipeline` has the steps."""
