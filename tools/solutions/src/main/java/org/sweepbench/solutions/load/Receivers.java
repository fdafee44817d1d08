package org.sweepbench.solutions.load;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** How to get an object to call a solution on: by making it, and in Java source for a test. */
public final class Receivers {
    private Receivers() {}

    /** A type's methods, with those that it inherits and does not override. */
    public static List<Method> methodsOf(Class<?> type) {
        Map<List<Object>, Method> methods = new LinkedHashMap<>();
        Stream.concat(
                        Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                                .flatMap(ancestor -> Stream.of(ancestor.getDeclaredMethods())),
                        Stream.of(type.getMethods()))
                .filter(method -> !method.isSynthetic())
                .forEach(method ->
                        methods.putIfAbsent(List.of(method.getName(), List.of(method.getParameterTypes())), method));
        return List.copyOf(methods.values());
    }

    /** A type's name within its package, if it has one. */
    public static Optional<String> sourceName(Class<?> type) {
        return Optional.ofNullable(type.getCanonicalName())
                .map(name -> type.getPackageName().isEmpty()
                        ? name
                        : name.substring(type.getPackageName().length() + 1));
    }

    /** Java source for the object that {@link #make} gives, or nothing if it cannot give one. */
    public static Optional<String> expression(Class<?> type, String constant) {
        if (!constant.isEmpty()) {
            return sourceName(type).map(name -> name + "." + constant);
        }
        if (!obstacle(type).isEmpty()) {
            return Optional.empty();
        }
        return isInner(type)
                ? expression(type.getEnclosingClass(), "").map(outer -> outer + ".new " + type.getSimpleName() + "()")
                : sourceName(type).map(name -> "new " + name + (type.isInterface() ? "() {}" : "()"));
    }

    /** Why no object of a type can be made, or nothing if one can. */
    public static String obstacle(Class<?> type) {
        if (type.getCanonicalName() == null) {
            return "its class is anonymous or local";
        }
        if (type.isInterface()
                ? methodsOf(type).stream().anyMatch(method -> Modifier.isAbstract(method.getModifiers()))
                : Modifier.isAbstract(type.getModifiers())) {
            return type.getSimpleName() + " is abstract, and no class in the file completes it";
        }
        int hidden = isInner(type) ? 1 : 0;
        if (!type.isInterface()
                && Stream.of(type.getDeclaredConstructors())
                        .noneMatch(constructor -> constructor.getParameterCount() == hidden)) {
            return type.isEnum()
                    ? type.getSimpleName() + " has no constant"
                    : "every constructor of " + type.getSimpleName() + " takes arguments";
        }
        return isInner(type) ? obstacle(type.getEnclosingClass()) : "";
    }

    static Object make(Class<?> type, String constant) throws ReflectiveOperationException {
        if (!constant.isEmpty()) {
            Field field = type.getDeclaredField(constant);
            field.setAccessible(true);
            return field.get(null);
        }
        if (type.isInterface()) {
            return Proxy.newProxyInstance(
                    type.getClassLoader(),
                    new Class<?>[] {type},
                    (proxy, method, arguments) -> MethodHandles.privateLookupIn(type, MethodHandles.lookup())
                            .unreflectSpecial(method, type)
                            .bindTo(proxy)
                            .invokeWithArguments(arguments));
        }
        Constructor<?> constructor =
                isInner(type) ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner(type) ? constructor.newInstance(make(type.getEnclosingClass(), "")) : constructor.newInstance();
    }

    private static boolean isInner(Class<?> type) {
        return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }
}
