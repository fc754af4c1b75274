"""From many failing checks to one shrunk finding for each cause."""
