package org.sweepbench.solutions.confine;

import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.POP;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.sweepbench.solutions.confine.Allowlist.Member;

/**
 * Rewrites a solution's class files, so that each use of something forbidden first calls {@link Guard#refuse}. Whatever JVM
 * loads those files later is confined by that alone. Allowed code is left as the compiler wrote it, and so costs no more.
 */
public final class Confiner {
    private static final Set<String> EXITS =
            Set.of("java/lang/System.exit", "java/lang/Runtime.exit", "java/lang/Runtime.halt");
    private static final Map<String, String> STANDARD_STREAMS = Map.of("out", "output", "err", "output", "in", "input");
    private static final Set<String> PROPERTY_READS =
            Set.of("java/lang/System.getProperty", "java/lang/Boolean.getBoolean");
    private static final String GUARD = Type.getInternalName(Guard.class);

    private final ClassNode type = new ClassNode();
    private final Allowlist allowlist;
    private final boolean trusted;
    private int line;

    private Confiner(Allowlist allowlist, boolean trusted) {
        this.allowlist = allowlist;
        this.trusted = trusted;
    }

    /**
     * Rewrites all the class files in a folder.
     *
     * @param loader loads those classes, and the libraries that they may call
     * @param trusted whether to allow everything but ending the JVM and using its standard streams
     */
    public static void confine(Path classes, ClassLoader loader, boolean trusted) throws IOException {
        Allowlist allowlist = new Allowlist(loader);
        for (File file : FileUtils.listFiles(classes.toFile(), new String[] {"class"}, true)) {
            Files.write(file.toPath(), new Confiner(allowlist, trusted).rewrite(Files.readAllBytes(file.toPath())));
        }
    }

    private byte[] rewrite(byte[] classFile) {
        new ClassReader(classFile).accept(type, 0);
        for (MethodNode method : List.copyOf(type.methods)) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                guard(instruction, method.instructions);
            }
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    private void guard(AbstractInsnNode instruction, InsnList code) {
        if (instruction instanceof LineNumberNode number) {
            line = number.line;
        } else if (instruction instanceof MethodInsnNode call) {
            Member member = new Member(call.owner, call.name, call.desc);
            boolean readsAProperty = !trusted && PROPERTY_READS.contains(call.owner + "." + call.name);
            code.insertBefore(call, readsAProperty ? checkOfKey(member) : refusalOf(member));
        } else if (instruction instanceof FieldInsnNode field) {
            if (field.owner.equals("java/io/FileDescriptor") && STANDARD_STREAMS.containsKey(field.name)) {
                code.set(
                        field,
                        new MethodInsnNode(INVOKESTATIC, GUARD, STANDARD_STREAMS.get(field.name), "()" + field.desc));
            } else {
                code.insertBefore(field, refusalOf(new Member(field.owner, field.name, field.desc)));
            }
        } else if (instruction instanceof InvokeDynamicInsnNode lambda
                && lambda.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")) {
            guardMethodReference(lambda);
        }
    }

    /** A reference such as {@code Files::delete} is pointed at a new method that refuses, so it is harmless until it is called. */
    private void guardMethodReference(InvokeDynamicInsnNode lambda) {
        Handle target = (Handle) lambda.bsmArgs[1];
        InsnList refusal = refusalOf(new Member(target.getOwner(), target.getName(), target.getDesc()));
        if (refusal.size() == 0) {
            return;
        }
        Type called = (Type) lambda.bsmArgs[2];
        Type[] parameters = Stream.of(Type.getArgumentTypes(lambda.desc), called.getArgumentTypes())
                .flatMap(Stream::of)
                .toArray(Type[]::new);
        MethodNode standIn = new MethodNode(
                ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC,
                "forbidden-" + type.methods.size(),
                Type.getMethodDescriptor(called.getReturnType(), parameters),
                null,
                null);
        standIn.instructions.add(refusal);
        standIn.visitInsn(ACONST_NULL);
        standIn.visitInsn(ATHROW);
        type.methods.add(standIn);
        lambda.bsmArgs[1] =
                new Handle(H_INVOKESTATIC, type.name, standIn.name, standIn.desc, (type.access & ACC_INTERFACE) != 0);
    }

    /** The code that refuses a member, which is none if it is allowed. */
    private InsnList refusalOf(Member member) {
        boolean isExit = EXITS.contains(member.owner() + "." + member.name());
        InsnList code = new InsnList();
        if (isExit || !isAllowed(member)) {
            code.add(new LdcInsnNode(isExit ? 1 : 0));
            code.add(new LdcInsnNode(useOf(member)));
            code.add(new MethodInsnNode(INVOKESTATIC, GUARD, "refuse", "(ZLjava/lang/String;)V"));
        }
        return code;
    }

    /** The key is the call's first argument, and may have a default above it on the stack. */
    private InsnList checkOfKey(Member member) {
        InsnList code = new InsnList();
        if (Type.getArgumentTypes(member.descriptor()).length == 1) {
            code.add(new InsnNode(DUP));
        } else {
            code.add(new InsnNode(DUP2));
            code.add(new InsnNode(POP));
        }
        code.add(new LdcInsnNode(useOf(member)));
        code.add(new MethodInsnNode(INVOKESTATIC, GUARD, "checkProperty", "(Ljava/lang/String;Ljava/lang/String;)V"));
        return code;
    }

    private String useOf(Member member) {
        return "used " + member.spoken() + " at " + type.sourceFile + ":" + line;
    }

    private boolean isAllowed(Member member) {
        boolean isSuper = member.name().equals("<init>") && member.owner().equals(type.superName);
        return trusted || (allowlist.allows(member) && (!isSuper || allowlist.allowsExtending(member.owner())));
    }
}
