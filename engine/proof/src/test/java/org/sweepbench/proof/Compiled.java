package org.sweepbench.proof;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** A copy of a class's bytecode, which a test may change and then run. */
record Compiled(ClassNode node) {
    static Compiled of(Class<?> type) {
        try (InputStream bytes = type.getResourceAsStream(type.getSimpleName() + ".class")) {
            ClassNode node = new ClassNode();
            new ClassReader(bytes).accept(node, ClassReader.SKIP_DEBUG);
            return new Compiled(node);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Every method but the constructor, private ones too. */
    List<MethodNode> functions() {
        return node.methods.stream().filter(m -> !m.name.equals("<init>")).toList();
    }

    Optional<MethodNode> find(String name, String descriptor) {
        return node.methods.stream()
                .filter(m -> m.name.equals(name) && m.desc.equals(descriptor))
                .findAny();
    }

    /** Runs the class's function of that name and type on the JVM. Returns its result, or else the array that it changed. */
    Object run(MethodNode function, List<Object> inputs) throws ReflectiveOperationException {
        Object[] copies = inputs.stream()
                .map(input -> input instanceof long[] words ? words.clone() : input)
                .toArray();
        for (Method method : load().getDeclaredMethods()) {
            if (method.getName().equals(function.name)
                    && Type.getMethodDescriptor(method).equals(function.desc)) {
                method.setAccessible(true);
                Object result = method.invoke(null, copies);
                return result != null ? result : copies[0];
            }
        }
        throw new NoSuchMethodException(function.name);
    }

    private Class<?> load() {
        ClassWriter writer = new ClassWriter(0);
        node.accept(writer);
        byte[] bytes = writer.toByteArray();
        return new ClassLoader() {
            Class<?> define() {
                return defineClass(null, bytes, 0, bytes.length);
            }
        }.define();
    }
}
