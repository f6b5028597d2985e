"""The first contact with the store of `--tracking-uri`.

MLflow retries silently for minutes. That suits a server that fails during a run, but not a wrong address.
"""

import os
from urllib.parse import urlsplit

from graphimb.errors import InputError

IMPATIENT = {"MLFLOW_HTTP_REQUEST_MAX_RETRIES": "1", "MLFLOW_HTTP_REQUEST_TIMEOUT": "15"}


def require_answer(uri: str) -> None:
    from mlflow import MlflowClient, MlflowException
    from mlflow.store.db.db_types import DATABASE_ENGINES
    from sqlalchemy import NullPool, create_engine
    from sqlalchemy.exc import SQLAlchemyError

    added = IMPATIENT.keys() - os.environ.keys()
    os.environ.update({name: IMPATIENT[name] for name in added})
    try:
        if (scheme := urlsplit(uri).scheme.partition("+")[0]) in ("http", "https"):
            MlflowClient(uri).search_experiments(max_results=1)
        elif scheme in DATABASE_ENGINES and scheme != "sqlite":
            create_engine(uri, poolclass=NullPool).connect().close()
    except (MlflowException, SQLAlchemyError, ImportError, ValueError) as error:
        reason = str(error).partition("\n")[0]
        raise InputError(f"Cannot reach the store of --tracking-uri: {reason}") from None
    finally:
        for name in added:
            del os.environ[name]
