"""Prints the router's document: python -m alerts.openapi"""

import json

from servicekit import router_document

from .router import router

print(json.dumps(router_document("Alerts", router), indent=2))
