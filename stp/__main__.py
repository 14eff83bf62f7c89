from stp.cli.main import main

raise SystemExit(main())
