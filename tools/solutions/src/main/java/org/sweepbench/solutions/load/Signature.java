package org.sweepbench.solutions.load;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.strategy.RevealStrategy;

/** The forms that a solution can take. */
public enum Signature {
    /** {@code int[][] click(int[][] field, int numRows, int numCols, int givenI, int givenJ)} */
    CLICK("click", int[][].class, int.class, int.class, int.class, int.class),
    /** {@code int[][] click(int[][] field, int row, int col)} */
    CLICK_WITHOUT_SIZES("click", int[][].class, int.class, int.class),
    /** LeetCode 529's {@code char[][] updateBoard(char[][] board, int[] click)} */
    UPDATE_BOARD("updateBoard", char[][].class, int[].class),
    /** An implementation of {@link RevealStrategy}. */
    STRATEGY("reveal", int[][].class, int.class, int.class),
    /** An implementation of {@link Contender}, which keeps the board in a layout of its own. */
    CONTENDER("load", int[][].class);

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

    /** The form of a class's method, if it has one. A method that works in place may also return nothing. */
    public static Optional<Signature> of(Class<?> owner, Method method) {
        boolean returnsBoard = method.getParameterCount() > 0
                && List.of(void.class, method.getParameterTypes()[0]).contains(method.getReturnType());
        return Stream.of(values())
                .filter(form -> form.isTakenBy(method)
                        && switch (form) {
                            case STRATEGY -> form.isImplementedBy(RevealStrategy.class, owner, method);
                            case CONTENDER -> form.isImplementedBy(Contender.class, owner, method);
                            default -> returnsBoard;
                        })
                .findAny();
    }

    /** The arguments for a click on a board, which is an array of the form's own kind. */
    public Object[] arguments(Object[] board, int row, int col) {
        return switch (this) {
            case CLICK -> new Object[] {board, board.length, ((int[]) board[0]).length, row, col};
            case CLICK_WITHOUT_SIZES, STRATEGY -> new Object[] {board, row, col};
            case CONTENDER -> new Object[] {board};
            case UPDATE_BOARD -> new Object[] {board, new int[] {row, col}};
        };
    }

    private boolean isImplementedBy(Class<?> type, Class<?> owner, Method method) {
        return type.isAssignableFrom(owner) && method.getName().equals(usualName);
    }

    boolean isTakenBy(Method method) {
        return parameters.equals(List.of(method.getParameterTypes()));
    }
}
