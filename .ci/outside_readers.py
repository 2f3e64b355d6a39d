"""Has other people's programs read what Ludex writes: rdflib its PROV-O, and jsonschema its schemas."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import rdflib
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

RULES_THAT_REST_ON_POPOVA = """
PREFIX prov: <http://www.w3.org/ns/prov#>
PREFIX ludex: <urn:ludex:term:>
SELECT DISTINCT ?rule WHERE { ?rule a ludex:Rule ; prov:wasDerivedFrom+ <urn:ludex:source:popova-1974> }
"""
THE_SAME_IN_SQL = """
SELECT DISTINCT 'urn:ludex:rule:' || defined_in || '#' || rules.id
FROM rules JOIN citations ON citations.ruleset = rules.ruleset AND rule = rules.id
JOIN record_sources USING (record) WHERE source = 'popova-1974'
"""
AWKWARD_RECORD = 'id: Ü.1\ngames: [象棋]\nsource: "A \\"quote\\" > \\\\ .\\nAnd a second line"\n'


def ludex(catalog: Path, *arguments: str) -> str:
    command = [sys.argv[1], "-C", str(catalog), *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def check_provenance(catalog: Path) -> None:
    graph = rdflib.Graph().parse(data=ludex(catalog, "export", "--format", "prov"), format="turtle")
    found = {str(row[0]) for row in graph.query(RULES_THAT_REST_ON_POPOVA) if isinstance(row, tuple)}
    expected = {row[0] for row in json.loads(ludex(catalog, "sql", THE_SAME_IN_SQL, "--json"))["rows"]}
    assert found and found == expected, found ^ expected
    for target in graph.objects(None, rdflib.PROV.wasDerivedFrom):
        assert (target, rdflib.RDF.type, rdflib.PROV.Entity) in graph, f"{target} is not described"
    assert (None, rdflib.RDFS.label, rdflib.Literal('A "quote" > \\ .\nAnd a second line')) in graph
    print(f"rdflib read {len(graph)} triples; {len(found)} rules rest on Popova 1974, as in SQL")


def kind_of(file: Path) -> str:
    if "evidence" in file.parts:
        return "bibliography" if file.stem == "sources" else "record"
    return "game" if file.stem == "game" else "ruleset"


def check_schemas(catalog: Path) -> None:
    schemas = json.loads(ludex(catalog, "schema"))
    files = [file.relative_to(catalog) for file in catalog.rglob("*.yaml")]
    for file in files:
        # An editor sees every key, and every date, as text.
        document = json.loads(json.dumps(YAML(typ="safe", pure=True).load(catalog / file), default=str))
        validator = Draft7Validator(schemas[kind_of(file)])
        assert validator.is_valid(document), f"{file}: {next(validator.iter_errors(document))}"
    slips = {"record": {"id": "A", "contnet": ""}, "ruleset": {"id": "a/b", "rules": {"r": {"move": {"step": "out"}}}}}
    assert not any(Draft7Validator(schemas[kind]).is_valid(slip) for kind, slip in slips.items())
    print(f"jsonschema accepts {len(files)} files, and refuses {len(slips)} slips")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        catalog = Path(folder)
        subprocess.run([sys.argv[1], "init", folder], check=True, stdout=subprocess.DEVNULL)
        (catalog / "evidence/awkward.yaml").write_text(AWKWARD_RECORD, "utf-8")
        ludex(catalog, "import", "tests/samples/dump.sql", "tests/samples/library.bib")
        check_provenance(catalog)
        check_schemas(catalog)


main()
