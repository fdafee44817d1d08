package org.sweepbench.solutions.source;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.message.BadInputException;

/** What the JDK's parser finds in one file. It knows names but not what they mean, and goes on after an error. */
public final class Outline {
    private static final Set<String> FORMS = Set.of("int[][] int[][],int,int,int,int", "char[][] char[][],int[]");
    private static final Set<String> INTERFACE_METHODS = Set.of("reveal long int[][],int,int", "load Arena int[][]");
    private static final Set<String> USUAL_NAMES = Set.of("click", "updateBoard");
    private static final Set<String> PARAMETERS =
            Set.of("int[][],int,int,int,int", "int[][],int,int", "char[][],int[]");

    private final SourceFile file;
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final List<Diagnostic<?>> errors = new ArrayList<>();

    Outline(SourceFile file) {
        this.file = file;
        JavacTask task = Javac.task(List.of(file), errors);
        try {
            unit = task.parse().iterator().next();
            namesIn(unit); // code that is nested too deeply to be walked is refused here, and not later
        } catch (IOException | IllegalStateException | StackOverflowError e) {
            throw new BadInputException("the compiler cannot read it: " + Objects.requireNonNullElse(e.getCause(), e));
        }
        positions = Trees.instance(task).getSourcePositions();
    }

    public String packageName() {
        return Objects.toString(unit.getPackageName(), "");
    }

    /** The top-level types. */
    public Set<String> typeNames() {
        return types().map(Outline::nameOf).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Whether this file names a top-level type of the other, and does not get that name from itself or a library. */
    public boolean uses(Outline other) {
        Set<String> names = namesIn(unit);
        all(ClassTree.class, unit).forEach(type -> names.remove(nameOf(type)));
        imports().stream()
                .map(line -> line.getQualifiedIdentifier().toString())
                .filter(name -> name.startsWith("java"))
                .forEach(name -> names.remove(FilenameUtils.getExtension(name)));
        return !Collections.disjoint(names, other.typeNames());
    }

    /** Whether one of its classes extends or implements a top-level type of the other. */
    public boolean inheritsFrom(Outline other) {
        return all(ClassTree.class, unit).stream()
                .flatMap(Outline::supertypes)
                .anyMatch(type -> !Collections.disjoint(namesIn(type), other.typeNames()));
    }

    public boolean isAbstract() {
        return types().allMatch(type -> type.getKind() == Tree.Kind.INTERFACE
                || type.getModifiers().getFlags().contains(Modifier.ABSTRACT));
    }

    /** Whether it seems to hold a solution. {@link MethodFinder} has the last word, once it is compiled. */
    public boolean hasSolution(@Nullable String method) {
        return !solutionsIn(unit, method).isEmpty();
    }

    /** Whether a solution with another name calls {@code click}, which is then only its helper. */
    boolean callsClick() {
        return solutionsIn(unit, null).stream()
                .anyMatch(solution ->
                        !nameOf(solution).equals("click") && namesIn(solution).contains("click"));
    }

    public boolean hasSyntaxError() {
        return !errors.isEmpty();
    }

    boolean isImport(Diagnostic<?> error) {
        return imports().stream().anyMatch(line -> holds(line, error));
    }

    boolean holds(Tree tree, Diagnostic<?> error) {
        return start(tree) <= error.getPosition() && error.getPosition() < end(tree);
    }

    SourceFile file() {
        return file;
    }

    CompilationUnitTree unit() {
        return unit;
    }

    List<? extends ImportTree> imports() {
        return unit.getImports();
    }

    List<Diagnostic<?>> errors() {
        return errors;
    }

    Stream<ClassTree> types() {
        return unit.getTypeDecls().stream().filter(ClassTree.class::isInstance).map(ClassTree.class::cast);
    }

    int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    long line(Tree tree) {
        return unit.getLineMap().getLineNumber(start(tree));
    }

    /** Where an import can be put. */
    int afterPackage() {
        return unit.getPackage() == null ? 0 : Math.max(0, end(unit.getPackage()));
    }

    SourceFile.Edit replace(Tree tree, String text) {
        return new SourceFile.Edit(start(tree), Math.max(start(tree), end(tree)), text);
    }

    /** The methods with a body that take a board, and have a solution's name or else its very form. */
    static List<MethodTree> solutionsIn(Tree tree, @Nullable String wanted) {
        return all(MethodTree.class, tree).stream()
                .filter(method ->
                        method.getBody() != null && !method.getParameters().isEmpty())
                .filter(method -> {
                    String name = method.getName().toString();
                    String parameters = parameterTypes(method);
                    String form = method.getReturnType() + " " + parameters;
                    if (wanted != null) {
                        return wanted.equals(name) || wanted.endsWith("." + name);
                    }
                    return FORMS.contains(form)
                            || INTERFACE_METHODS.contains(name + " " + form)
                            || USUAL_NAMES.stream()
                                    .anyMatch(usual -> name.equals(usual)
                                            ? parameters.contains("[][]")
                                            : name.startsWith(usual) && PARAMETERS.contains(parameters));
                })
                .toList();
    }

    static String parameterTypes(MethodTree method) {
        return method.getParameters().stream()
                .map(parameter -> String.valueOf(parameter.getType()))
                .collect(Collectors.joining(","));
    }

    static Stream<Tree> supertypes(ClassTree type) {
        return Stream.concat(Stream.ofNullable(type.getExtendsClause()), type.getImplementsClause().stream());
    }

    /** The name that a class, a method or a field declares, or nothing. */
    static String nameOf(Tree tree) {
        return String.valueOf(
                tree instanceof ClassTree type
                        ? type.getSimpleName()
                        : tree instanceof MethodTree method
                                ? method.getName()
                                : tree instanceof VariableTree field ? field.getName() : "");
    }

    /** Every name that the code uses, outside its imports and annotations. */
    static Set<String> namesIn(Tree tree) {
        Set<String> names = new HashSet<>();
        walk(tree, node -> {
            if (node instanceof IdentifierTree name) {
                names.add(name.getName().toString());
            } else if (node instanceof MemberSelectTree member) {
                names.add(member.getIdentifier().toString());
            } else if (node instanceof MemberReferenceTree reference) {
                names.add(reference.getName().toString());
            }
            return !(node instanceof ImportTree || node instanceof AnnotationTree);
        });
        return names;
    }

    /** The nodes of one kind, each before those within it. */
    static <T extends Tree> List<T> all(Class<T> kind, Tree tree) {
        List<T> found = new ArrayList<>();
        walk(tree, node -> {
            if (kind.isInstance(node)) {
                found.add(kind.cast(node));
            }
            return true;
        });
        return found;
    }

    private static void walk(Tree tree, Predicate<Tree> visitAndEnter) {
        new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void scan(@Nullable Tree node, @Nullable Void unused) {
                return node != null && visitAndEnter.test(node) ? super.scan(node, null) : null;
            }
        }.scan(tree, null);
    }
}
