package org.sweepbench.proof;

import static org.objectweb.asm.Opcodes.*;

import com.microsoft.z3.BitVecExpr;
import com.microsoft.z3.BitVecNum;
import com.microsoft.z3.BoolExpr;
import com.microsoft.z3.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.analysis.Interpreter;

/**
 * What each JVM instruction computes, as a Z3 formula. ASM's {@code Frame} moves the values between the stack and the
 * variables. An instruction that is not listed here is refused, so a proof never passes over one.
 */
final class Instructions extends Interpreter<Term> {
    private final Context z3;
    private final BiFunction<MethodInsnNode, List<? extends Term>, Term> otherCalls;

    Instructions(Context z3, BiFunction<MethodInsnNode, List<? extends Term>, Term> otherCalls) {
        super(ASM9);
        this.z3 = z3;
        this.otherCalls = otherCalls;
    }

    @Override
    public Term newOperation(AbstractInsnNode insn) {
        int code = insn.getOpcode();
        if (code >= ICONST_M1 && code <= ICONST_5) {
            return term(z3.mkBV(code - ICONST_0, 32));
        } else if (code == LCONST_0 || code == LCONST_1) {
            return term(z3.mkBV(code - LCONST_0, 64));
        } else if (insn instanceof IntInsnNode push) {
            return term(z3.mkBV(push.operand, 32));
        } else if (insn instanceof LdcInsnNode load && load.cst instanceof Integer value) {
            return term(z3.mkBV(value, 32));
        } else if (insn instanceof LdcInsnNode load && load.cst instanceof Long value) {
            return term(z3.mkBV(value, 64));
        }
        throw unknown(insn);
    }

    @Override
    public Term unaryOperation(AbstractInsnNode insn, Term operand) {
        if (insn.getOpcode() == CHECKCAST) {
            return operand;
        }
        BitVecExpr x = bits(operand);
        return term(
                switch (insn.getOpcode()) {
                    case INEG, LNEG -> z3.mkBVNeg(x);
                    case IINC -> z3.mkBVAdd(x, z3.mkBV(((IincInsnNode) insn).incr, 32));
                    case I2L -> z3.mkSignExt(32, x);
                    case L2I -> z3.mkExtract(31, 0, x);
                    default -> throw unknown(insn);
                },
                x);
    }

    @Override
    public Term binaryOperation(AbstractInsnNode insn, Term left, Term right) {
        if (insn.getOpcode() == LALOAD) {
            return term(((Term.Array) left).words().get(constant(right)));
        }
        BitVecExpr x = bits(left);
        BitVecExpr y = bits(right);
        return term(
                switch (insn.getOpcode()) {
                    case IADD, LADD -> z3.mkBVAdd(x, y);
                    case ISUB, LSUB -> z3.mkBVSub(x, y);
                    case IMUL, LMUL -> x instanceof BitVecNum ? times(y, x) : times(x, y);
                    case IDIV -> z3.mkBVSDiv(x, divisor(right));
                    case IREM -> z3.mkBVSRem(x, divisor(right));
                    case IAND, LAND -> z3.mkBVAND(x, y);
                    case IOR, LOR -> z3.mkBVOR(x, y);
                    case IXOR, LXOR -> z3.mkBVXOR(x, y);
                    case ISHL, LSHL -> z3.mkBVSHL(x, distance(x, y));
                    case ISHR, LSHR -> z3.mkBVASHR(x, distance(x, y));
                    case IUSHR, LUSHR -> z3.mkBVLSHR(x, distance(x, y));
                    case LCMP ->
                        either(
                                z3.mkBVSLT(x, y),
                                z3.mkBV(-1, 32),
                                either(z3.mkEq(x, y), z3.mkBV(0, 32), z3.mkBV(1, 32)));
                    default -> throw unknown(insn);
                },
                x,
                y);
    }

    @Override
    public Term ternaryOperation(AbstractInsnNode insn, Term array, Term index, Term value) {
        if (insn.getOpcode() != LASTORE) {
            throw unknown(insn);
        }
        ((Term.Array) array).words().set(constant(index), bits(value));
        return null;
    }

    @Override
    public Term naryOperation(AbstractInsnNode insn, List<? extends Term> arguments) {
        if (!(insn instanceof MethodInsnNode call)) {
            throw unknown(insn);
        }
        return switch (call.owner + "." + call.name) {
            case "[J.clone" -> new Term.Array(new ArrayList<>(((Term.Array) arguments.get(0)).words()));
            case "java/lang/Math.min" -> term(sorted(arguments).get(0));
            case "java/lang/Math.max" -> term(sorted(arguments).get(1));
            default -> otherCalls.apply(call, arguments);
        };
    }

    /** When a conditional jump is taken. One that has a single operand compares it with 0. */
    BoolExpr jumps(AbstractInsnNode insn, BitVecExpr x, BitVecExpr y) {
        return switch (insn.getOpcode()) {
            case IFEQ, IF_ICMPEQ -> z3.mkEq(x, y);
            case IFNE, IF_ICMPNE -> z3.mkNot(z3.mkEq(x, y));
            case IFLT, IF_ICMPLT -> z3.mkBVSLT(x, y);
            case IFLE, IF_ICMPLE -> z3.mkBVSLE(x, y);
            case IFGT, IF_ICMPGT -> z3.mkBVSGT(x, y);
            case IFGE, IF_ICMPGE -> z3.mkBVSGE(x, y);
            default -> throw unknown(insn);
        };
    }

    BitVecExpr either(BoolExpr condition, BitVecExpr ifTrue, BitVecExpr ifFalse) {
        return (BitVecExpr) z3.mkITE(condition, ifTrue, ifFalse);
    }

    static BitVecExpr bits(Term term) {
        return ((Term.Bits) term).formula();
    }

    @Override
    public Term copyOperation(AbstractInsnNode insn, Term value) {
        return value;
    }

    @Override
    public Term newValue(Type type) {
        return null; // the unused second half of a long's variable
    }

    @Override
    public void returnOperation(AbstractInsnNode insn, Term value, Term expected) {
        throw unknown(insn);
    }

    @Override
    public Term merge(Term one, Term other) {
        throw new UnsupportedOperationException("paths are merged only where they return");
    }

    private List<BitVecExpr> sorted(List<? extends Term> two) {
        BitVecExpr x = bits(two.get(0));
        BitVecExpr y = bits(two.get(1));
        return List.of(either(z3.mkBVSLT(x, y), x, y), either(z3.mkBVSLT(x, y), y, x));
    }

    /** Java shifts by only the lowest 5 bits of the distance, or 6 for a long. Z3 would use all of them. */
    private BitVecExpr distance(BitVecExpr shifted, BitVecExpr distance) {
        int size = shifted.getSortSize();
        return z3.mkZeroExt(size - 32, z3.mkBVAND(distance, z3.mkBV(size - 1, 32)));
    }

    /** Z3 would turn {@code a - 64 * b} into a multiplication by -64, which is far harder for it than a shift. */
    private BitVecExpr times(BitVecExpr x, BitVecExpr factor) {
        return factor instanceof BitVecNum number && number.getBigInteger().bitCount() == 1
                ? z3.mkBVSHL(x, z3.mkBV(number.getBigInteger().getLowestSetBit(), x.getSortSize()))
                : z3.mkBVMul(x, factor);
    }

    private static BitVecExpr divisor(Term term) {
        if (constant(term) == 0) {
            throw new ArithmeticException("/ by zero");
        }
        return bits(term);
    }

    private static int constant(Term term) {
        if (bits(term).simplify() instanceof BitVecNum number) {
            return number.getBigInteger().intValue();
        }
        throw new UnsupportedOperationException("an index or a divisor depends on the inputs");
    }

    /** Works a formula out if its operands are known, so that a loop's counter stays a plain number. */
    private static Term term(BitVecExpr formula, BitVecExpr... operands) {
        boolean known = operands.length > 0 && List.of(operands).stream().allMatch(BitVecNum.class::isInstance);
        return new Term.Bits(known ? (BitVecExpr) formula.simplify() : formula);
    }

    private static UnsupportedOperationException unknown(AbstractInsnNode insn) {
        return new UnsupportedOperationException("Instructions has no formula for opcode " + insn.getOpcode());
    }
}
