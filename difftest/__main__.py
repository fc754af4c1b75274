from difftest.cli import main

main(prog_name="difftest")
