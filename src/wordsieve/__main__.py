from wordsieve.cli import main

main()
