package org.sweepbench.proof;

import com.microsoft.z3.BitVecExpr;
import com.microsoft.z3.BitVecNum;
import com.microsoft.z3.BoolExpr;
import com.microsoft.z3.Context;
import com.microsoft.z3.Model;
import com.microsoft.z3.Params;
import com.microsoft.z3.Solver;
import java.util.ArrayList;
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
    private static final int MILLIS_BEFORE_FAILING = 120_000;
    private static final int MOST_CASES = 100;

    private final Context z3;
    private final MethodNode function;
    private final List<Term> unknowns;
    private final List<Term> numbers; // those of the unknowns that are not arrays
    private final BoolExpr allowed;

    Prover(Context z3, MethodNode function) {
        Type[] parameters = Type.getArgumentTypes(function.desc);
        Type[] ofNumbers = Stream.of(parameters)
                .filter(type -> type.getSort() != Type.ARRAY)
                .toArray(Type[]::new);
        this.z3 = z3;
        this.function = function;
        unknowns = Stream.of(parameters).map(this::unknown).toList();
        numbers = unknowns.stream().filter(Term.Bits.class::isInstance).toList();
        allowed = DEFINITIONS
                .find(function.name + "Needs", Type.getMethodDescriptor(Type.BOOLEAN_TYPE, ofNumbers))
                .map(needs -> isNotZero(
                        new SymbolicRun(z3, DEFINITIONS).outputs(needs, numbers).get(0)))
                .orElse(z3.mkTrue());
    }

    /** Such inputs, each an {@code Integer}, a {@code Long} or a {@code long[]}. */
    static Optional<List<Object>> counterexample(Compiled owner, MethodNode function) {
        MethodNode definition = DEFINITIONS
                .find(function.name, function.desc)
                .orElseThrow(() -> new AssertionError(function.name + " has no definition: add one to Definitions"));
        try (Context z3 = new Context()) {
            Prover prover = new Prover(z3, function);
            for (List<Term> inputs : prover.cases()) {
                List<BitVecExpr> actual = new SymbolicRun(z3, owner).outputs(function, inputs);
                List<BitVecExpr> expected = new SymbolicRun(z3, DEFINITIONS).outputs(definition, inputs);
                for (int i = 0; i < expected.size(); i++) {
                    Optional<Model> found = actual.get(i).equals(expected.get(i))
                            ? Optional.empty()
                            : prover.modelThatSets(z3.mkBVXOR(actual.get(i), expected.get(i)));
                    if (found.isPresent()) {
                        return Optional.of(inputs.stream()
                                .map(input -> value(found.get(), input))
                                .toList());
                    }
                }
            }
            return Optional.empty();
        }
    }

    /**
     * Lists of inputs that together cover all that the function allows. Mostly that is one list of unknowns. But an index must
     * be known, so a function of an array has a case for each allowed choice of its other inputs.
     */
    List<List<Term>> cases() {
        Optional<Model> choice = solve(z3.mkTrue());
        if (choice.isEmpty()) {
            throw new AssertionError("no input meets " + function.name + "Needs, so there is nothing to prove");
        } else if (numbers.size() == unknowns.size()) {
            return List.of(unknowns);
        }
        List<List<Term>> cases = new ArrayList<>();
        for (BoolExpr untried = z3.mkTrue(); choice.isPresent(); choice = solve(untried)) {
            List<Term> inputs = new ArrayList<>(unknowns);
            BoolExpr differs = z3.mkFalse();
            for (Term number : numbers) {
                BitVecExpr chosen = (BitVecExpr) choice.get().eval(Instructions.bits(number), true);
                inputs.set(unknowns.indexOf(number), new Term.Bits(chosen));
                differs = z3.mkOr(new BoolExpr[] {differs, z3.mkNot(z3.mkEq(Instructions.bits(number), chosen))});
            }
            untried = z3.mkAnd(new BoolExpr[] {untried, differs});
            cases.add(inputs);
            if (cases.size() > MOST_CASES) {
                throw new AssertionError(function.name + "Needs allows too many inputs beside the array");
            }
        }
        return cases;
    }

    /** Most words are settled at once. If one is not, Z3 is asked about each of its bits. */
    private Optional<Model> modelThatSets(BitVecExpr bits) {
        Solver solver = solver(isNotZero(bits), MILLIS_FOR_A_WORD);
        return switch (solver.check()) {
            case SATISFIABLE -> Optional.of(solver.getModel());
            case UNSATISFIABLE -> Optional.empty();
            case UNKNOWN ->
                IntStream.range(0, bits.getSortSize())
                        .mapToObj(bit -> solve(isNotZero(z3.mkExtract(bit, bit, bits))))
                        .flatMap(Optional::stream)
                        .findFirst();
        };
    }

    /** Allowed inputs that make a claim true, if there are any. */
    private Optional<Model> solve(BoolExpr claim) {
        Solver solver = solver(claim, MILLIS_BEFORE_FAILING);
        return switch (solver.check()) {
            case SATISFIABLE -> Optional.of(solver.getModel());
            case UNSATISFIABLE -> Optional.empty();
            case UNKNOWN -> throw new AssertionError("Z3 gave up: " + solver.getReasonUnknown());
        };
    }

    private Solver solver(BoolExpr claim, int millis) {
        Solver solver = z3.mkSolver(z3.andThen(z3.mkTactic("simplify"), z3.mkTactic("bit-blast"), z3.mkTactic("sat")));
        Params limit = z3.mkParams();
        limit.add("timeout", millis);
        solver.setParameters(limit);
        solver.add(new BoolExpr[] {allowed, claim});
        return solver;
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
