"""The earlier lines of a page that an example needs, so that it can run by itself."""

import ast
import re
import symtable
from functools import cache


@cache
def names(statement: str) -> tuple[set[str], set[str]]:
    """The page's variables that a statement reads, and those that it sets or changes."""
    top = symtable.symtable(statement, "example", "exec")
    sets = {s.get_name() for s in top.get_symbols() if s.is_assigned() or s.is_imported()}
    reads = {s.get_name() for s in top.get_symbols() if s.is_referenced()}
    scopes = top.get_children()
    for scope in scopes:
        reads |= {s.get_name() for s in scope.get_symbols() if s.is_global()}
        scopes += scope.get_children()
    for node in ast.walk(ast.parse(statement)):
        match node:
            case ast.For(target=target) | ast.comprehension(target=target):
                reads -= set(re.findall(r"\w+", ast.unparse(target)))
            case ast.AugAssign(target=ast.Name(id=name)):
                reads.add(name)
            case ast.Subscript(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                sets |= set(re.findall(r"^\w+", ast.unparse(node)))
            case ast.Call(func=ast.Attribute(attr="train"), args=[ast.Name(id=name), *_]):
                sets.add(name)
            case ast.Expr(value=ast.Call(func=called, args=given)):
                # A call whose result is not used must be there to change something.
                changed = [called.value] if isinstance(called, ast.Attribute) else given[:1]
                if ast.unparse(called) != "print":
                    sets |= {n.id for n in changed if isinstance(n, ast.Name)} - {"nm", "np"}
    if statement.startswith("def "):  # What it changes, it changes only when it is called.
        return reads, {symbol.get_name() for symbol in top.get_symbols() if symbol.is_assigned()}
    if statement.startswith("for "):  # A loop's own working variables are set before they are read.
        reads -= {n for n in sets if re.match(rf"{n}\b[\w, ]* = ", first_use(n, statement))}
    return reads, sets | reads & {"rng"}  # Drawing from the generator changes it.


def provided(setup: str) -> set[str]:
    """The names that some code leaves behind."""
    symbols = symtable.symtable(setup, "setup", "exec").get_symbols()
    return {s.get_name() for s in symbols if s.is_assigned() or s.is_imported()} - {"_"}


def first_use(name: str, statement: str) -> str:
    """From a name's first appearance to the end of that line, unless the line repeats it."""
    line = re.search(rf"\b{name}\b(.*)", statement)
    return line[0] if line and not re.search(rf"\b{name}\b", line[1]) else ""


def prelude(earlier: list[str], own: list[str]) -> str:
    """The earlier statements that an example depends on, found by walking backward."""
    needed: set[str] = set()
    for statement in reversed(own):
        reads, sets = names(statement)
        needed = needed - sets | reads
    kept: list[str] = []
    for statement in reversed(earlier):
        reads, sets = names(statement)
        if sets & needed:
            needed = needed - sets | reads
            kept.insert(0, quiet(statement))
    return "".join(sorted(kept, key=lambda line: not line.startswith(("import ", "from "))))


def quiet(statement: str) -> str:
    """A statement without its printing, which belongs to the example that it came from."""

    class Silence(ast.NodeTransformer):
        def visit_Expr(self, node: ast.Expr) -> ast.stmt:
            return ast.Pass() if ast.unparse(node).startswith("print(") else node

    if "print(" not in statement or statement.startswith("def "):
        return statement
    return ast.unparse(Silence().visit(ast.parse(statement))) + "\n"
