package org.sweepbench.checker.solution;

import java.io.Closeable;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URLClassLoader;
import org.jspecify.annotations.Nullable;

/** A solution in a class loader of its own, so that loading it again resets its static fields. */
public final class LoadedSolution implements Closeable {
    private final Signature signature;
    private final URLClassLoader loader;
    private final Class<?> owner;
    private final Method method;
    private @Nullable Object instance;

    public LoadedSolution(Solution solution) throws ReflectiveOperationException {
        this(solution, Solution.newLoader(solution.classPath()));
    }

    public LoadedSolution(Solution solution, URLClassLoader loader) throws ReflectiveOperationException {
        signature = solution.signature();
        this.loader = loader;
        owner = Class.forName(solution.className(), false, loader);
        method = owner.getDeclaredMethod(solution.methodName(), signature.parameterTypes());
        method.setAccessible(true);
    }

    /**
     * The object to call, or null for a static method. LeetCode makes a new one for each board, so its solutions may keep
     * state in fields. The others are called again and again on one object.
     */
    public @Nullable Object receiver() throws ReflectiveOperationException {
        if (!Modifier.isStatic(method.getModifiers()) && (instance == null || signature == Signature.UPDATE_BOARD)) {
            instance = instantiate(owner);
        }
        return instance;
    }

    /** Calls the method, and returns its result: for one that returns nothing, its first argument. */
    public @Nullable Object call(Object... arguments) throws ReflectiveOperationException {
        Object result = method.invoke(receiver(), arguments);
        return method.getReturnType() == void.class ? arguments[0] : result;
    }

    /** The constructor that needs nothing, except the enclosing object of an inner class. */
    public static Constructor<?> plainConstructor(Class<?> type) throws NoSuchMethodException {
        return isInner(type) ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
    }

    @Override
    public void close() throws IOException {
        loader.close();
    }

    private static Object instantiate(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = plainConstructor(type);
        constructor.setAccessible(true);
        return isInner(type)
                ? constructor.newInstance(instantiate(type.getEnclosingClass()))
                : constructor.newInstance();
    }

    private static boolean isInner(Class<?> type) {
        return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }
}
