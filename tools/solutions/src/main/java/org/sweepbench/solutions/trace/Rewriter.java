package org.sweepbench.solutions.trace;

import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.CALOAD;
import static org.objectweb.asm.Opcodes.CASTORE;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.F_NEW;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.RETURN;

import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Rewrites one method so that it tells the {@link Probe} what it does to arrays of {@code int} and {@code char}. */
final class Rewriter {

    private static final Pattern ARRAY_OF_CELLS = Pattern.compile("\\[+[IC]");

    private final String file;
    private final MethodNode method;
    private final InsnList code;
    private final Predicate<String> isRewritten;
    private int line;

    private Rewriter(String file, MethodNode method, Predicate<String> isRewritten) {
        this.file = file;
        this.method = method;
        this.code = method.instructions;
        this.isRewritten = isRewritten;
    }

    /** Rewrites a class file. {@code isRewritten} tells, by internal name, which other classes report for themselves. */
    static byte[] rewrite(byte[] classFile, Predicate<String> isRewritten) {
        ClassNode type = new ClassNode();
        new ClassReader(classFile).accept(type, ClassReader.EXPAND_FRAMES);
        for (MethodNode method : type.methods) {
            new Rewriter(Objects.requireNonNullElse(type.sourceFile, type.name), method, isRewritten).rewrite();
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    private void rewrite() {
        for (AbstractInsnNode instruction : code.toArray()) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (instruction instanceof MethodInsnNode call) {
                watchCall(call);
            } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
                watchMethodReference(lambda);
            } else {
                watchAccess(instruction);
            }
        }
        // A handler may not cover the start of a constructor, so those do not count as calls.
        if (code.size() > 0 && !method.name.startsWith("<")) {
            watchDepth();
        }
    }

    private void watchAccess(AbstractInsnNode instruction) {
        switch (instruction.getOpcode()) {
            case IALOAD -> replace(instruction, "load", "([III)I");
            case CALOAD -> replace(instruction, "load", "([CII)C");
            case IASTORE -> replace(instruction, "store", "([IIII)V");
            case CASTORE -> replace(instruction, "store", "([CIII)V");
            default -> {}
        }
    }

    private void replace(AbstractInsnNode instruction, String probe, String descriptor) {
        code.insertBefore(instruction, probe(probe, descriptor, site("")));
        code.remove(instruction);
    }

    private void watchCall(MethodInsnNode call) {
        if (call.name.equals("clone") && (call.owner.equals("[I") || call.owner.equals("[C"))) {
            reportArguments(call, "clone", Type.getType(call.owner));
        } else if (mayTouchCells(call.owner, call.name, call.desc)) {
            reportArguments(call, shortName(call.owner, call.name), Type.getArgumentTypes(call.desc));
        }
    }

    private void watchMethodReference(InvokeDynamicInsnNode lambda) {
        for (Object argument : lambda.bsmArgs) {
            if (argument instanceof Handle target
                    && mayTouchCells(target.getOwner(), target.getName(), target.getDesc())) {
                code.insertBefore(
                        lambda, probe("referredTo", "(I)V", site(shortName(target.getOwner(), target.getName()))));
            }
        }
    }

    private boolean mayTouchCells(String owner, String name, String descriptor) {
        boolean takesCells = descriptor.startsWith("(")
                && ARRAY_OF_CELLS
                        .matcher(descriptor.substring(0, descriptor.indexOf(')')))
                        .find();
        return (takesCells || name.equals("arraycopy") || name.startsWith("deep")) && !isRewritten.test(owner);
    }

    /** Keeps a copy of the arguments in spare local variables, and hands them to the probe once the call has returned. */
    private void reportArguments(MethodInsnNode call, String name, Type... types) {
        InsnList before = new InsnList();
        InsnList after = new InsnList();
        after.add(new LdcInsnNode(types.length));
        after.add(new TypeInsnNode(ANEWARRAY, "java/lang/Object"));
        for (int i = 0; i < types.length; i++) {
            int spare = method.maxLocals + 2 * i;
            before.insert(new VarInsnNode(types[i].getOpcode(ISTORE), spare));
            before.add(new VarInsnNode(types[i].getOpcode(ILOAD), spare));
            boolean isInt = types[i].getSort() == Type.INT;
            if (isInt || types[i].getSort() >= Type.ARRAY) {
                after.add(new InsnNode(DUP));
                after.add(new LdcInsnNode(i));
                after.add(new VarInsnNode(types[i].getOpcode(ILOAD), spare));
                if (isInt) {
                    after.add(
                            new MethodInsnNode(INVOKESTATIC, "java/lang/Integer", "valueOf", "(I)Ljava/lang/Integer;"));
                }
                after.add(new InsnNode(AASTORE));
            }
        }
        after.add(probe("called", "([Ljava/lang/Object;I)V", site(name)));
        code.insertBefore(call, before);
        code.insert(call, after);
    }

    /** The same as {@code entered(); try { ... } finally { left(); }}. */
    private void watchDepth() {
        int number = Probe.numberAMethod();
        for (AbstractInsnNode instruction : code.toArray()) {
            if (instruction.getOpcode() >= IRETURN && instruction.getOpcode() <= RETURN) {
                code.insertBefore(instruction, probe("left", "(I)V", number));
            }
        }
        LabelNode start = new LabelNode();
        LabelNode handler = new LabelNode();
        code.insert(start);
        code.insert(probe("entered", "(I)V", number));
        code.add(handler);
        code.add(new FrameNode(F_NEW, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"}));
        code.add(probe("left", "(I)V", number));
        code.add(new InsnNode(ATHROW));
        method.tryCatchBlocks.add(new TryCatchBlockNode(start, handler, handler, null));
    }

    private int site(String libraryCall) {
        return Probe.number(new Site(file, line, libraryCall));
    }

    private static InsnList probe(String name, String descriptor, int... lastArguments) {
        InsnList call = new InsnList();
        for (int argument : lastArguments) {
            call.add(new LdcInsnNode(argument));
        }
        call.add(new MethodInsnNode(INVOKESTATIC, Type.getInternalName(Probe.class), name, descriptor));
        return call;
    }

    private static String shortName(String owner, String name) {
        return owner.substring(owner.lastIndexOf('/') + 1) + "." + name;
    }
}
