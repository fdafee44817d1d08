package org.sweepbench.checker;

import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.boards.message.BadInputException;
import org.sweepbench.boards.message.Text;
import org.sweepbench.checker.solution.LoadedSolution;
import org.sweepbench.checker.solution.Signature;
import org.sweepbench.checker.solution.Solution;

/** Picks the method to check from a file's classes, without running any of their code. */
final class MethodFinder {
    private static final String WANTED =
            "int[][] click(int[][], int, int, int, int) or char[][] updateBoard(char[][], int[])";

    private MethodFinder() {}

    /** {@code wanted} is a method's name, perhaps after its class's and a dot, or null for the usual one. */
    static Solution find(List<String> classPath, List<String> classNames, String fileName, @Nullable String wanted)
            throws IOException {
        try (URLClassLoader loader = Solution.newLoader(classPath)) {
            List<Method> candidates = new ArrayList<>();
            for (String name : classNames) {
                Stream.of(Class.forName(name, false, loader).getDeclaredMethods())
                        .filter(method -> !method.isSynthetic()
                                && !Modifier.isAbstract(method.getModifiers())
                                && Signature.of(method).isPresent())
                        .filter(method ->
                                wanted == null || wanted.equals(method.getName()) || wanted.equals(qualified(method)))
                        .forEach(candidates::add);
            }
            Method method = choose(candidates, fileName, wanted);
            Class<?> owner = method.getDeclaringClass();
            String receiver = Modifier.isStatic(method.getModifiers()) ? sourceName(owner) : construction(owner);
            return new Solution(
                    classPath,
                    owner.getName(),
                    method.getName(),
                    Signature.of(method).orElseThrow(),
                    receiver,
                    method.getReturnType().isArray());
        } catch (NoSuchMethodException e) {
            throw new BadInputException(
                    "its class needs a constructor that takes no argument, or its method must be static");
        } catch (ClassNotFoundException | LinkageError | SecurityException e) {
            throw new BadInputException("its classes do not load: " + e);
        }
    }

    private static Method choose(List<Method> candidates, String fileName, @Nullable String wanted) {
        List<Method> best = candidates;
        if (wanted == null) {
            best = preferring(best, method -> method.getName().equals(usualName(method)));
            best = preferring(best, method -> method.getName().startsWith(usualName(method)));
            // A helper that recurses often has click's parameters, but returns nothing.
            best = best.stream()
                    .filter(method ->
                            method.getName().startsWith(usualName(method)) || method.getReturnType() != void.class)
                    .toList();
        }
        best = preferring(
                best, method -> fileName.equals(method.getDeclaringClass().getSimpleName() + ".java"));
        best = preferring(
                best, method -> method.getDeclaringClass().getSimpleName().equals("Solution"));
        best = preferring(best, method -> Signature.of(method).orElseThrow() == Signature.CLICK);
        if (best.isEmpty()) {
            throw new BadInputException(
                    "has no method " + (wanted == null ? "" : Text.quote(wanted) + " of the form ") + WANTED);
        }
        if (best.size() > 1) {
            throw new BadInputException("has several solutions; choose with --method from "
                    + best.stream().map(MethodFinder::qualified).sorted().collect(Collectors.joining(", ")));
        }
        return best.get(0);
    }

    private static String construction(Class<?> type) throws NoSuchMethodException {
        boolean inner = LoadedSolution.plainConstructor(type).getParameterCount() == 1;
        return inner
                ? construction(type.getEnclosingClass()) + ".new " + type.getSimpleName() + "()"
                : "new " + sourceName(type) + "()";
    }

    private static String sourceName(Class<?> type) {
        return (type.isMemberClass() ? sourceName(type.getEnclosingClass()) + "." : "") + type.getSimpleName();
    }

    private static List<Method> preferring(List<Method> methods, Predicate<Method> preferred) {
        return methods.stream().anyMatch(preferred)
                ? methods.stream().filter(preferred).toList()
                : methods;
    }

    private static String usualName(Method method) {
        return Signature.of(method).orElseThrow().usualName();
    }

    private static String qualified(Method method) {
        return method.getDeclaringClass().getSimpleName() + "." + method.getName();
    }
}
