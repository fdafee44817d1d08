package org.sweepbench.solutions.source;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.sweepbench.solutions.source.SourceFile.Edit;

/**
 * The parts of a file that a solution can do without, such as its tests. They are left out only where they name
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

    private final Outline outline;
    private final Set<String> usedNames;
    private final List<Tree> unused = new ArrayList<>();

    /** Starts from the file's solutions, and from the names that other files use. */
    UnusedCode(Outline outline, @Nullable String method, Set<String> usedElsewhere) {
        this.outline = outline;
        usedNames = new HashSet<>(usedElsewhere);
        usedNames.addAll(ALWAYS_USED);
        outline.types().forEach(unused::add);
        Outline.solutionsIn(outline.unit(), method).forEach(solution -> usedNames.add(Outline.nameOf(solution)));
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

    Set<String> usedNames() {
        return usedNames;
    }

    /** The edit that leaves out the code at an error, if that code is not needed. */
    Optional<Edit> without(Diagnostic<?> error) {
        Predicate<Tree> holdsError = tree -> outline.holds(tree, error);
        Stream<? extends Tree> spare = Compilation.isMissingName(error)
                ? Stream.concat(unused.stream(), Outline.all(AnnotationTree.class, outline.unit()).stream())
                : Stream.empty();
        return Stream.concat(spare, outline.imports().stream().filter(this::isUnused))
                .filter(holdsError)
                .findFirst()
                .map(tree -> outline.replace(tree, ""))
                .or(() -> outline.types()
                        .flatMap(Outline::supertypes)
                        .filter(UnusedCode::isTestBase)
                        .filter(holdsError)
                        .findFirst()
                        .map(tree -> outline.replace(tree, "Object")));
    }

    private boolean isUnused(ImportTree line) {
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
