package org.sweepbench.proof;

import static org.sweepbench.proof.Instructions.bits;

import com.microsoft.z3.BitVecExpr;
import com.microsoft.z3.BoolExpr;
import com.microsoft.z3.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * Runs a compiled method on formulas instead of numbers, and so derives a formula for its result. A loop is unrolled and a
 * call is followed. Where a jump depends on the inputs, both ways are run, and the result is "if ... then ... else".
 */
final class SymbolicRun {
    private static final int MOST_FORKS_ON_A_PATH = 16;

    private final Context z3;
    private final Compiled owner;
    private final Instructions instructions;

    SymbolicRun(Context z3, Compiled owner) {
        this.z3 = z3;
        this.owner = owner;
        this.instructions = new Instructions(z3, this::follow);
    }

    /** All that a caller can see afterwards: the result if there is one, and then the words of each array. */
    List<BitVecExpr> outputs(MethodNode method, List<Term> inputs) {
        List<Term> copies = inputs.stream()
                .map(input ->
                        input instanceof Term.Array array ? new Term.Array(new ArrayList<>(array.words())) : input)
                .toList();
        List<BitVecExpr> outputs = new ArrayList<>();
        if (call(method, copies) instanceof Term.Bits result) {
            outputs.add(result.formula());
        }
        for (Term input : copies) {
            if (input instanceof Term.Array array) {
                outputs.addAll(array.words());
            }
        }
        return outputs;
    }

    private Term follow(MethodInsnNode call, List<? extends Term> arguments) {
        MethodNode method = owner.find(call.name, call.desc)
                .filter(found -> call.owner.equals(owner.node().name))
                .orElseThrow(() -> new UnsupportedOperationException(
                        "Instructions has no formula for " + call.owner + "." + call.name));
        return call(method, arguments);
    }

    private Term call(MethodNode method, List<? extends Term> arguments) {
        Frame<Term> frame = new Frame<>(method.maxLocals, method.maxStack);
        int slot = 0;
        for (Term argument : arguments) {
            frame.setLocal(slot, argument);
            slot += argument.getSize();
        }
        return runFrom(method.instructions.getFirst(), frame, 0);
    }

    /** Returns the method's result, or null if it has none. */
    private Term runFrom(AbstractInsnNode first, Frame<Term> frame, int forks) {
        AbstractInsnNode insn = first;
        while (insn.getOpcode() < Opcodes.IRETURN || insn.getOpcode() > Opcodes.RETURN) {
            if (insn instanceof JumpInsnNode jump) {
                BoolExpr taken = condition(jump, frame);
                if (!taken.isTrue() && !taken.isFalse()) {
                    return fork(jump, taken, frame, forks + 1);
                }
                insn = taken.isTrue() ? jump.label : jump.getNext();
            } else {
                execute(insn, frame);
                insn = insn.getNext();
            }
        }
        return insn.getOpcode() == Opcodes.RETURN ? null : frame.pop();
    }

    private BoolExpr condition(JumpInsnNode jump, Frame<Term> frame) {
        if (jump.getOpcode() == Opcodes.GOTO) {
            return z3.mkTrue();
        }
        BitVecExpr right = jump.getOpcode() <= Opcodes.IFLE ? z3.mkBV(0, 32) : bits(frame.pop());
        return (BoolExpr) instructions.jumps(jump, bits(frame.pop()), right).simplify();
    }

    private Term fork(JumpInsnNode jump, BoolExpr taken, Frame<Term> frame, int forks) {
        // The two ways would share an array, and each would see the other's writes.
        boolean hasArray = IntStream.range(0, frame.getLocals()).anyMatch(i -> frame.getLocal(i) instanceof Term.Array);
        if (hasArray || forks > MOST_FORKS_ON_A_PATH) {
            throw new UnsupportedOperationException("a loop, or a jump beside an array, depends on the inputs");
        }
        Term ifTaken = runFrom(jump.label, new Frame<>(frame), forks);
        Term otherwise = runFrom(jump.getNext(), frame, forks);
        return new Term.Bits(instructions.either(taken, bits(ifTaken), bits(otherwise)));
    }

    private void execute(AbstractInsnNode insn, Frame<Term> frame) {
        try {
            if (insn.getOpcode() >= 0) { // a label is not an instruction
                frame.execute(insn, instructions);
            }
        } catch (AnalyzerException e) {
            throw new IllegalStateException(e);
        }
    }
}
