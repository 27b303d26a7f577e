name: Commands in a terminal
priority: P2
type: Functional
prose:
  subject: [cli, command line]
  sure:
    - subcommand
    - exit code/status
    - standard output/error
    - positional argument
    - non interactive
  supporting: [command, flag, argument, stdout/stderr/stdin, shell, prompt, tty]
mission: Use each command as a script would, and look for a failure that passes for success.
ideas:
  - try: Make the command fail at the start and again halfway, and look at its exit code and at what it leaves behind.
    expect: The code is not zero, the message names the cause, and a second run can finish the work.
  - try: Run it with no terminal, with its input closed and its output piped.
    expect: It never waits for an answer, and its output holds no colour codes or progress lines.
  - try: Give an unknown option, an option with no value, and two options that contradict each other.
    expect: Each is refused or follows a stated rule, and none is ignored in silence.
  - try: Run it from another folder, with spaces and non-Latin letters in its arguments, and interrupt it once.
    expect: Each argument is taken whole, and the interrupted run damages nothing.
risk:
  title: A command hangs or fails unnoticed in a script
  whys:
    - Commands get run by scripts, which answer no prompt and see only the output and the exit code.
    - A tester at a terminal reads the message and sees what happened, whatever the code was.
    - The script waits for ever, or goes on to its next step with work that was never done.
  likelihood: Medium
  severity: Medium
  testing: checklist
  mitigation: Run each new command and option from a script with no terminal, once to succeed and once for each way to fail.
  activity: Scripted runs
  entry: The options of each command, its output and its exit codes are written down.
  exit: Each command ends by itself with no terminal, and each failure gives an exit code other than zero.
