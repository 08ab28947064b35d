import ast

from tools import bundle


def test_the_executables_leave_out_no_module_that_the_game_imports():
    imported = set()
    for file in bundle.ROOT.glob("minesweeper/**/*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    packages = {name.partition(".")[0] for name in imported}
    assert (imported | packages) & set(bundle.UNUSED_MODULES) == set()
