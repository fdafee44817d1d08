package org.sweepbench.checker.solution;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepbench.strategy.RevealStrategy;

/** The forms that a solution can take. */
public enum Signature {
    /** {@code int[][] click(int[][] field, int numRows, int numCols, int givenI, int givenJ)} */
    CLICK("click", int[][].class, int.class, int.class, int.class, int.class),
    /** LeetCode 529's {@code char[][] updateBoard(char[][] board, int[] click)} */
    UPDATE_BOARD("updateBoard", char[][].class, int[].class),
    /** An implementation of {@link RevealStrategy}. */
    STRATEGY("reveal", int[][].class, int.class, int.class);

    private final String usualName;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<Class<?>> parameters;

    Signature(String usualName, Class<?>... parameters) {
        this.usualName = usualName;
        this.parameters = List.of(parameters);
    }

    public String usualName() {
        return usualName;
    }

    /** The form of a method, if it has one. A method that works in place may also return nothing. */
    public static Optional<Signature> of(Method method) {
        boolean returnsBoard = method.getParameterCount() > 0
                && List.of(void.class, method.getParameterTypes()[0]).contains(method.getReturnType());
        boolean strategy = RevealStrategy.class.isAssignableFrom(method.getDeclaringClass())
                && method.getName().equals(STRATEGY.usualName);
        return Stream.of(values())
                .filter(form -> form.parameters.equals(List.of(method.getParameterTypes()))
                        && (form == STRATEGY ? strategy : returnsBoard))
                .findAny();
    }

    Class<?>[] parameterTypes() {
        return parameters.toArray(Class<?>[]::new);
    }
}
