package org.sweepbench.solutions.load;

import java.io.Closeable;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** A solution in a class loader of its own, so that loading it again resets its static fields. */
public final class LoadedSolution implements Closeable {
    private final Solution solution;
    private final SolutionLoader loader;
    private final Class<?> owner;
    private final Method method;
    private @Nullable Object instance;

    public LoadedSolution(Solution solution) throws IOException, ReflectiveOperationException {
        this(solution, new SolutionLoader(solution.classPath()));
    }

    public LoadedSolution(Solution solution, SolutionLoader loader) throws ReflectiveOperationException {
        this.solution = solution;
        this.loader = loader;
        owner = Class.forName(solution.className(), false, loader);
        method = Receivers.methodsOf(owner).stream()
                .filter(found -> found.getName().equals(solution.methodName())
                        && solution.signature().isTakenBy(found))
                .findFirst()
                .orElseThrow(NoSuchMethodException::new);
        method.setAccessible(true);
    }

    /**
     * The object to call, or null for a static method. LeetCode makes a new one for each board, so its solutions may keep
     * state in fields. The others are called again and again on one object.
     */
    public @Nullable Object receiver() throws ReflectiveOperationException {
        if (!Modifier.isStatic(method.getModifiers())
                && (instance == null || solution.signature() == Signature.UPDATE_BOARD)) {
            instance = Receivers.make(owner, solution.constant());
        }
        return instance;
    }

    /** Runs the class's static initialisers, which would otherwise run, and might throw, within the first call. */
    public void initialise() throws ClassNotFoundException {
        Class.forName(owner.getName(), true, loader);
    }

    /** Calls the method, and returns its result: for one that returns nothing, its first argument. */
    public @Nullable Object call(@Nullable Object receiver, Object... arguments) throws ReflectiveOperationException {
        Object result = method.invoke(receiver, arguments);
        return method.getReturnType() == void.class ? arguments[0] : result;
    }

    /** Calls a {@code click} method, with or without the sizes, as it wants. */
    public @Nullable Object click(int[][] field, int row, int col) throws ReflectiveOperationException {
        return call(receiver(), solution.signature().arguments(field, row, col));
    }

    @Override
    public void close() throws IOException {
        loader.close();
    }
}
