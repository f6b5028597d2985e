from argparse import Namespace

from benchmark.checks.contract import findings, methods_of


def main(options: Namespace) -> int:
    failed = False
    for method in methods_of(options.method):
        print(method.name)
        previous = ""
        for rule, status, detail in findings(method):
            shown = "for the same reason" if detail == previous else detail
            print(f"  {status:8}{rule}" + (f": {shown}" if detail else ""), flush=True)
            previous = detail
            failed |= status == "FAILED"
    return int(failed)
