package org.sweepbench.solutions.confine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.objectweb.asm.Type;

/** Says which methods, constructors and fields a solution may use. The list itself is {@code allowed.txt}. */
final class Allowlist {
    private static final List<Line> LINES = read();

    /** No member has this name, so only a line for a whole class matches it. */
    private static final Member WHOLE = new Member("", "(whole)", "");

    /** A method, constructor or field, named as a class file names it. */
    record Member(String owner, String name, String descriptor) {
        /** As a learner would say it, such as "Files.writeString" or "new FileWriter". */
        String spoken() {
            String type = owner.substring(owner.lastIndexOf('/') + 1).replace('$', '.');
            return name.equals("<init>") ? "new " + type : type + "." + name;
        }
    }

    private record Line(boolean allows, Pattern pattern) {}

    private final ClassLoader loader;

    /** The classes that this loader defines are the solution's own and the teacher's libraries. */
    Allowlist(ClassLoader loader) {
        this.loader = loader;
    }

    boolean allows(Member member) {
        try {
            Class<?> owner = Class.forName(member.owner().replace('/', '.'), false, loader);
            // What counts is the class that a member is inherited from, and not the name that it is called by.
            Class<?> source = member.name().equals("<init>")
                    ? owner
                    : ancestors(owner)
                            .filter(type -> type.getClassLoader() != loader && declares(type, member))
                            .findFirst()
                            .orElse(owner);
            return source.isArray()
                    || source.getClassLoader() == loader
                    || isException(source)
                    || ruling(source, member).orElseGet(() -> isInheritedByAWholeClass(source, owner));
        } catch (ClassNotFoundException | LinkageError e) {
            return false;
        }
    }

    /** A subclass could offer any method that it inherits under an interface of its own, where no call to it would be seen. */
    boolean allowsExtending(String owner) {
        return allows(new Member(owner, WHOLE.name(), ""));
    }

    /** A class that is allowed whole includes what it inherits. */
    private static boolean isInheritedByAWholeClass(Class<?> source, Class<?> owner) {
        return ancestors(owner)
                .anyMatch(heir ->
                        source.isAssignableFrom(heir) && ruling(heir, WHOLE).orElse(false));
    }

    private static Stream<Class<?>> ancestors(Class<?> type) {
        return Stream.concat(
                Stream.of(type),
                Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                        .flatMap(Allowlist::ancestors));
    }

    private static boolean declares(Class<?> type, Member member) {
        return Stream.of(type.getDeclaredMethods())
                        .anyMatch(method -> method.getName().equals(member.name())
                                && Type.getMethodDescriptor(method).equals(member.descriptor()))
                || Stream.of(type.getDeclaredFields())
                        .anyMatch(field -> field.getName().equals(member.name())
                                && !Modifier.isPrivate(field.getModifiers())
                                && Type.getDescriptor(field.getType()).equals(member.descriptor()));
    }

    private static boolean isException(Class<?> type) {
        return Throwable.class.isAssignableFrom(type) && type.getName().startsWith("java.");
    }

    /** What the last line that matches says, if any does. */
    private static Optional<Boolean> ruling(Class<?> source, Member member) {
        String parameters = member.descriptor().startsWith("(")
                ? Stream.of(Type.getArgumentTypes(member.descriptor()))
                        .map(type -> type.getClassName().replaceFirst(".*\\.", ""))
                        .collect(Collectors.joining(" "))
                : "";
        String subject = source.getNestHost().getName() + "#" + member.name() + "(" + parameters + ")";
        return LINES.stream()
                .filter(line -> line.pattern().matcher(subject).matches())
                .map(Line::allows)
                .reduce((earlier, later) -> later);
    }

    private static List<Line> read() {
        try {
            return IOUtils.toString(Allowlist.class.getResource("allowed.txt"), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(line -> new Line(!line.startsWith("!"), patternOf(line.replace("!", ""))))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Pattern patternOf(String line) {
        return Pattern.compile(line.replaceAll("[.()]", "\\\\$0")
                        .replace("*", "[^.#(]*")
                        .replace('{', '(')
                        .replace(',', '|')
                        .replace('}', ')')
                + "([#(].*)?");
    }
}
