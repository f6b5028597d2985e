from argparse import Namespace

from benchmark.checks.contract import findings, methods_of


def main(options: Namespace) -> int:
    failed = False
    for method in methods_of(options.method):
        print(method.name)
        for rule, status, detail in findings(method):
            print(f"  {status:8}{rule}" + (f": {detail}" if detail else ""), flush=True)
            failed |= status == "FAILED"
    return int(failed)
