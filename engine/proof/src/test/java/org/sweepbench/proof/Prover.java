package org.sweepbench.proof;

import com.microsoft.z3.BitVecExpr;
import com.microsoft.z3.BitVecNum;
import com.microsoft.z3.BoolExpr;
import com.microsoft.z3.Context;
import com.microsoft.z3.Model;
import com.microsoft.z3.Params;
import com.microsoft.z3.Solver;
import com.microsoft.z3.Status;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** Asks Z3 for inputs on which a compiled function and its definition differ. That there are none is the proof. */
final class Prover {
    static final Compiled DEFINITIONS = Compiled.of(Definitions.class);
    /** An array is a tile. */
    static final int ARRAY_LENGTH = 64;

    private static final int MILLIS_FOR_A_WORD = 2_000;
    private static final int MILLIS_FOR_A_BIT = 120_000;

    private final Context z3;
    private final List<Term> inputs;
    private final BoolExpr allowed;

    private Prover(Context z3, MethodNode function) {
        Type[] parameters = Type.getArgumentTypes(function.desc);
        this.z3 = z3;
        inputs = Stream.of(parameters).map(this::unknown).toList();
        allowed = DEFINITIONS
                .find(function.name + "Needs", Type.getMethodDescriptor(Type.BOOLEAN_TYPE, parameters))
                .map(needs -> isNotZero(outputs(DEFINITIONS, needs).get(0)))
                .orElse(z3.mkTrue());
        if (solver(z3.mkTrue(), MILLIS_FOR_A_BIT).check() != Status.SATISFIABLE) {
            throw new AssertionError("no input meets " + function.name + "Needs, so there is nothing to prove");
        }
    }

    /** Such inputs, each an {@code Integer}, a {@code Long} or a {@code long[]}. */
    static Optional<List<Object>> counterexample(Compiled owner, MethodNode function) {
        MethodNode definition = DEFINITIONS
                .find(function.name, function.desc)
                .orElseThrow(() -> new AssertionError(function.name + " has no definition: add one to Definitions"));
        try (Context z3 = new Context()) {
            Prover prover = new Prover(z3, function);
            List<BitVecExpr> actual = prover.outputs(owner, function);
            List<BitVecExpr> expected = prover.outputs(DEFINITIONS, definition);
            return IntStream.range(0, expected.size())
                    .mapToObj(i -> prover.inputsThatSet(z3.mkBVXOR(actual.get(i), expected.get(i))))
                    .flatMap(Optional::stream)
                    .findFirst();
        }
    }

    /** Most words are settled at once. If one is not, Z3 is asked about each of its bits. */
    private Optional<List<Object>> inputsThatSet(BitVecExpr bits) {
        int size = bits.getSortSize();
        Solver solver = solver(isNotZero(bits), size > 1 ? MILLIS_FOR_A_WORD : MILLIS_FOR_A_BIT);
        Status status = solver.check();
        if (status == Status.SATISFIABLE) {
            Model model = solver.getModel();
            return Optional.of(inputs.stream().map(input -> value(model, input)).toList());
        } else if (status == Status.UNSATISFIABLE) {
            return Optional.empty();
        } else if (size == 1) {
            throw new AssertionError("Z3 gave up: " + solver.getReasonUnknown());
        }
        return IntStream.range(0, size)
                .mapToObj(bit -> inputsThatSet(z3.mkExtract(bit, bit, bits)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Solver solver(BoolExpr claim, int millis) {
        Solver solver = z3.mkSolver(z3.andThen(z3.mkTactic("simplify"), z3.mkTactic("bit-blast"), z3.mkTactic("sat")));
        Params limit = z3.mkParams();
        limit.add("timeout", millis);
        solver.setParameters(limit);
        solver.add(new BoolExpr[] {allowed, claim});
        return solver;
    }

    private List<BitVecExpr> outputs(Compiled owner, MethodNode method) {
        return new SymbolicRun(z3, owner).outputs(method, inputs);
    }

    private BoolExpr isNotZero(BitVecExpr bits) {
        return z3.mkNot(z3.mkEq(bits, z3.mkBV(0, bits.getSortSize())));
    }

    private Term unknown(Type type) {
        return switch (type.getDescriptor()) {
            case "I" -> new Term.Bits(unknown(32));
            case "J" -> new Term.Bits(unknown(64));
            case "[J" ->
                new Term.Array(
                        Stream.generate(() -> unknown(64)).limit(ARRAY_LENGTH).toList());
            default -> throw new UnsupportedOperationException("no unknown of the type " + type.getClassName());
        };
    }

    private BitVecExpr unknown(int size) {
        return (BitVecExpr) z3.mkFreshConst("input", z3.mkBitVecSort(size));
    }

    private static Object value(Model model, Term input) {
        if (input instanceof Term.Array array) {
            return array.words().stream().mapToLong(word -> value(model, word)).toArray();
        }
        long value = value(model, Instructions.bits(input));
        return input.getSize() == 1 ? (Object) (int) value : (Object) value;
    }

    private static long value(Model model, BitVecExpr unknown) {
        return ((BitVecNum) model.eval(unknown, true)).getBigInteger().longValue();
    }
}
