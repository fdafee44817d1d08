package org.sweepbench.solutions.source;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;
import org.sweepbench.solutions.load.Receivers;
import org.sweepbench.solutions.load.Signature;
import org.sweepbench.solutions.load.Solution;

/** Picks the methods to check from a file's classes, without running any of their code. */
public final class MethodFinder {
    private static final String WANTED =
            "int[][] click(int[][], int, int, int, int), int[][] click(int[][], int, int) or char[][] updateBoard(char[][], int[])";
    private static final int MOST_NAMED = 3;

    /**
     * A method in a solution's form, and what to call it on.
     *
     * @param owner the class that has it, as its own or by inheritance
     * @param constant which of an enum's constants, or nothing
     */
    private record Candidate(Class<?> owner, String constant, Method method, Signature signature) {
        boolean hasUsualPrefix() {
            return method.getName().startsWith(signature.usualName());
        }

        /** Each constant of an enum may have a method of its own. */
        String name() {
            return (constant.isEmpty() || Modifier.isFinal(owner.getModifiers()) ? owner.getSimpleName() : constant)
                    + "." + method.getName();
        }

        Optional<String> receiver() {
            return Modifier.isStatic(method.getModifiers())
                    ? Receivers.sourceName(owner)
                    : Receivers.expression(owner, constant);
        }
    }

    private MethodFinder() {}

    /**
     * The likeliest solution by the name that picks it, or several if they are as likely. {@code wanted} is a method's
     * name, perhaps after its class's and a dot, or null for the usual one.
     */
    public static Map<String, Solution> find(
            SourceFile file, @Nullable String wanted, ClassLoader loader, List<String> classPath) {
        try {
            String prefix =
                    file.outline().packageName().isEmpty() ? "" : file.outline().packageName() + ".";
            List<Class<?>> classes = new ArrayList<>();
            for (String name : file.outline().typeNames()) {
                classes.addAll(
                        List.of(Class.forName(prefix + name, false, loader).getNestMembers()));
            }
            List<Candidate> candidates = classes.stream()
                    .flatMap(MethodFinder::candidatesOf)
                    .filter(candidate -> wanted == null
                            ? isLikely(candidate)
                            : wanted.equals(candidate.method().getName()) || wanted.equals(candidate.name()))
                    .toList();
            BadInputException.require(
                    !candidates.isEmpty(),
                    "has no method " + (wanted == null ? "" : Text.quote(wanted) + " of the form ") + WANTED + "; "
                            + whatThereIs(classes));
            Map<String, Solution> solutions = new LinkedHashMap<>();
            for (Candidate chosen : choose(candidates, file)) {
                solutions.putIfAbsent(
                        chosen.name(),
                        new Solution(
                                classPath,
                                chosen.owner().getName(),
                                chosen.constant(),
                                chosen.method().getName(),
                                chosen.signature(),
                                chosen.receiver().orElseThrow(() -> cannotCall(chosen)),
                                chosen.method().getReturnType().isArray()));
            }
            Version.checkCount(solutions.size());
            return solutions;
        } catch (ClassNotFoundException | LinkageError | SecurityException e) {
            throw new BadInputException("its classes do not load: " + e);
        }
    }

    private static Stream<Candidate> candidatesOf(Class<?> owner) {
        List<String> constants = Stream.of(owner.getDeclaredFields())
                .filter(Field::isEnumConstant)
                .map(Field::getName)
                .limit(Modifier.isFinal(owner.getModifiers()) ? 1 : Long.MAX_VALUE)
                .toList();
        return Receivers.methodsOf(owner).stream()
                .filter(method -> owner.isEnum() || !Modifier.isAbstract(method.getModifiers()))
                .flatMap(method -> Signature.of(owner, method).stream()
                        .flatMap(signature -> (constants.isEmpty() || Modifier.isStatic(method.getModifiers())
                                        ? Stream.of("")
                                        : constants.stream())
                                .map(constant -> new Candidate(owner, constant, method, signature))));
    }

    /** A helper often has a solution's parameters: one that recurses returns nothing, and one that copies takes the sizes. */
    private static boolean isLikely(Candidate candidate) {
        return candidate.hasUsualPrefix()
                || (candidate.method().getReturnType() != void.class
                        && candidate.signature() != Signature.CLICK_WITHOUT_SIZES);
    }

    private static List<Candidate> choose(List<Candidate> candidates, SourceFile file) {
        boolean clickIsAHelper = file.outline().callsClick();
        List<Predicate<Candidate>> preferences = List.of(
                candidate -> !clickIsAHelper || candidate.signature() != Signature.CLICK_WITHOUT_SIZES,
                candidate -> candidate
                        .method()
                        .getName()
                        .equals(candidate.signature().usualName()),
                Candidate::hasUsualPrefix,
                candidate -> candidate.receiver().isPresent(),
                candidate -> file.getName().equals(candidate.owner().getSimpleName() + ".java"),
                candidate -> candidate.owner().getSimpleName().equals("Solution"),
                candidate -> !candidate.owner().isInterface(),
                candidate -> candidate.owner() == candidate.method().getDeclaringClass(),
                candidate -> !Modifier.isPrivate(candidate.method().getModifiers()),
                candidate -> candidate.signature() == Signature.CLICK,
                candidate -> candidate.signature() != Signature.CLICK_WITHOUT_SIZES);
        List<Candidate> best = candidates;
        for (Predicate<Candidate> preferred : preferences) {
            best = best.stream().anyMatch(preferred)
                    ? best.stream().filter(preferred).toList()
                    : best;
        }
        return best.stream().sorted(Comparator.comparing(Candidate::name)).toList();
    }

    private static BadInputException cannotCall(Candidate candidate) {
        return new BadInputException(
                "has " + describe(candidate.method()) + ", but " + Receivers.obstacle(candidate.owner())
                        + "; the method must be static, or its class needs a constructor that takes no argument");
    }

    /** The methods that come nearest: those with a solution's name, and then those that take a board. */
    private static String whatThereIs(List<Class<?>> classes) {
        List<String> methods = classes.stream()
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .filter(method -> !method.isSynthetic())
                .map(MethodFinder::describe)
                .sorted(Comparator.comparing((String method) -> !method.matches("(?i).* (click|updateBoard).*"))
                        .thenComparing(method -> !method.contains("[][]"))
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
        return methods.isEmpty()
                ? "it has nothing like one"
                : "it has " + methods.stream().limit(MOST_NAMED).collect(Collectors.joining(", "))
                        + (methods.size() > MOST_NAMED ? " and " + (methods.size() - MOST_NAMED) + " more" : "");
    }

    private static String describe(Method method) {
        return (Modifier.isAbstract(method.getModifiers()) ? "abstract " : "")
                + method.getReturnType().getSimpleName() + " " + method.getName()
                + Stream.of(method.getParameterTypes())
                        .map(Class::getSimpleName)
                        .collect(Collectors.joining(", ", "(", ")"));
    }
}
