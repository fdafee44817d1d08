package org.sweepbench.solutions.source;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javax.tools.Diagnostic;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.sweepbench.solutions.source.SourceFile.Edit;

/**
 * The parts of a solution's files that it can do without, such as its tests. They are left out only where they name
 * something that is absent. Code counts as used if used code mentions its name, which errs on the side of keeping it.
 */
final class UnusedCode {
    /** Libraries call these, so no code need mention them. */
    private static final Set<String> ALWAYS_USED = Set.of(
            "",
            "<init>",
            "equals",
            "hashCode",
            "compareTo",
            "compare",
            "iterator",
            "hasNext",
            "next",
            "run",
            "call",
            "compute",
            "prepare");

    private final Set<String> usedNames = new HashSet<>(ALWAYS_USED);
    private final Set<Tree> unused = new HashSet<>();

    /** Starts from the solutions, and from the types of each file that has none, or is a helper. The solution's own file comes first. */
    UnusedCode(List<Outline> files, @Nullable String method) {
        for (Outline file : files) {
            file.types().forEach(unused::add);
            Outline.solutionsIn(file.unit(), method).forEach(solution -> usedNames.add(Outline.nameOf(solution)));
            if (!file.equals(files.get(0)) || !file.hasSolution(method)) {
                usedNames.addAll(file.typeNames());
            }
        }
        Predicate<Tree> isUsed = tree -> (usedNames.contains(Outline.nameOf(tree)) && !isTest(tree))
                || !Outline.solutionsIn(tree, method).isEmpty()
                || (tree instanceof ClassTree type
                        && Outline.supertypes(type).anyMatch(parent -> usedNames.contains(parent.toString())));
        while (unused.stream().anyMatch(isUsed)) {
            unused.stream().filter(isUsed).toList().forEach(this::use);
        }
    }

    private void use(Tree declaration) {
        unused.remove(declaration);
        if (declaration instanceof ClassTree type) {
            usedNames.add(Outline.nameOf(type));
            unused.addAll(type.getMembers());
            Outline.supertypes(type)
                    .filter(parent -> !isTestBase(parent))
                    .forEach(parent -> usedNames.addAll(Outline.namesIn(parent)));
        } else {
            usedNames.addAll(Outline.namesIn(declaration));
        }
    }

    boolean isUsed(String name) {
        return usedNames.contains(name);
    }

    /** The edit that leaves out the code at an error, if that code is not needed. */
    Optional<Edit> without(Diagnostic<?> error, Outline outline) {
        Predicate<Tree> holdsError = tree -> outline.holds(tree, error);
        Predicate<Tree> isSpare = tree -> tree instanceof ImportTree line
                ? isUnused(line, outline)
                : Compilation.isMissingName(error) && (tree instanceof AnnotationTree || unused.contains(tree));
        return Outline.all(Tree.class, outline.unit()).stream()
                .filter(isSpare.and(holdsError))
                .findFirst()
                .map(tree -> outline.replace(tree, ""))
                .or(() -> outline.types()
                        .flatMap(Outline::supertypes)
                        .filter(UnusedCode::isTestBase)
                        .filter(holdsError)
                        .findFirst()
                        .map(tree -> outline.replace(tree, "Object")));
    }

    private boolean isUnused(ImportTree line, Outline outline) {
        String name = FilenameUtils.getExtension(line.getQualifiedIdentifier().toString());
        return !usedNames.contains(name) || outline.typeNames().contains(name);
    }

    /** A test is often named after the method that it tests. */
    private static boolean isTest(Tree tree) {
        return tree instanceof MethodTree method
                && method.getModifiers().getAnnotations().stream()
                        .anyMatch(annotation ->
                                annotation.getAnnotationType().toString().endsWith("Test"));
    }

    /** JUnit 3 has a class with tests extend this. */
    private static boolean isTestBase(Tree parent) {
        return parent.toString().endsWith("TestCase");
    }
}
