package org.sweepbench.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;
import static org.objectweb.asm.Opcodes.*;

import com.microsoft.z3.BitVecExpr;
import com.microsoft.z3.BitVecNum;
import com.microsoft.z3.Context;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.sweepbench.internal.bits.Words;

/** Every function of {@link Words} meets its definition on all inputs. The other tests show that this proof can fail. */
class WordsProofTest {
    private static final Map<Integer, Integer> SLIPS =
            Map.of(LAND, LOR, LOR, LAND, LSUB, LADD, LUSHR, LSHR, IUSHR, ISHL);

    private final Compiled words = Compiled.of(Words.class);

    static Stream<Named<MethodNode>> functions() {
        return Compiled.of(Words.class).functions().stream().map(function -> Named.of(function.name, function));
    }

    @ParameterizedTest
    @MethodSource("functions")
    void meetsItsDefinitionOnAllInputs(MethodNode function) {
        assertThat(Prover.counterexample(words, function))
                .as("inputs on which %s is wrong", function.name)
                .isEmpty();
    }

    /** Some slips do no harm, so operators and masks are changed in turn until one does. */
    @ParameterizedTest
    @MethodSource("functions")
    void aSlipIsFoundOnInputsThatReallyShowIt(MethodNode function) throws ReflectiveOperationException {
        MethodNode slipped = words.find(function.name, function.desc).orElseThrow();
        for (AbstractInsnNode operator : slipped.instructions.toArray()) {
            Optional<AbstractInsnNode> slip = slip(operator);
            if (slip.isPresent()) {
                slipped.instructions.set(operator, slip.get());
                Optional<List<Object>> inputs = Prover.counterexample(words, slipped);
                if (inputs.isPresent()) {
                    assertThat(words.run(slipped, inputs.get()))
                            .isNotEqualTo(Prover.DEFINITIONS.run(function, inputs.get()));
                    return;
                }
            }
        }
        fail("no slip in %s was found", function.name);
    }

    /** With a last jump of 31, a seed goes 62 bits down and not 63. No random test would find that. */
    @Test
    void aSlipThatShowsOnTwoOfAllInputsIsFound() {
        MethodNode runDown = words.find("runDown", "(JJ)J").orElseThrow();
        for (AbstractInsnNode insn : runDown.instructions) {
            if (insn instanceof IntInsnNode push && push.operand == 32) {
                push.operand = 31;
            }
        }

        assertThat(Prover.counterexample(words, runDown).orElseThrow())
                .isIn(List.of(-1L, 1L << 63), List.of(-1L >>> 1, 1L << 63));
    }

    @Test
    void aFunctionWithoutADefinitionFails() {
        MethodNode function = words.functions().get(0);
        function.name = "newTrick";
        assertThatThrownBy(() -> Prover.counterexample(words, function))
                .hasMessageContaining("newTrick has no definition");
    }

    /** The proof rests on {@link Instructions}, so that is checked against the JVM, on inputs of every kind. */
    @ParameterizedTest
    @MethodSource("functions")
    void theFormulaGivesWhatTheJvmGives(MethodNode function) throws ReflectiveOperationException {
        Random random = new Random(1);
        try (Context z3 = new Context()) {
            List<Term> anyCase = new Prover(z3, function).cases().get(0);
            for (int tries = function.desc.contains("[") ? 2 : 100; tries > 0; tries--) {
                List<Object> inputs = anyCase.stream()
                        .map(input -> randomInput(input, random))
                        .toList();
                List<Term> terms = inputs.stream().map(input -> term(z3, input)).toList();
                assertThat(new SymbolicRun(z3, words).outputs(function, terms))
                        .map(output -> (BitVecExpr) output.simplify())
                        .isEqualTo(numbers(z3, words.run(function, inputs)));
            }
        }
    }

    private static Optional<AbstractInsnNode> slip(AbstractInsnNode insn) {
        return insn instanceof LdcInsnNode load && load.cst instanceof Long mask
                ? Optional.of(new LdcInsnNode(mask ^ 1))
                : Optional.ofNullable(SLIPS.get(insn.getOpcode())).map(InsnNode::new);
    }

    /** Numbers of every length and both signs, since small ones take other branches than large ones. */
    private static Object randomInput(Term input, Random random) {
        if (input instanceof Term.Array) {
            return random.longs(Prover.ARRAY_LENGTH).toArray();
        }
        long value = Instructions.bits(input) instanceof BitVecNum fixed
                ? fixed.getBigInteger().longValue()
                : random.nextLong() >> random.nextInt(64);
        return input.getSize() == 1 ? (Object) (int) value : (Object) value;
    }

    private static Term term(Context z3, Object value) {
        List<BitVecExpr> numbers = numbers(z3, value);
        return value instanceof long[] ? new Term.Array(numbers) : new Term.Bits(numbers.get(0));
    }

    private static List<BitVecExpr> numbers(Context z3, Object value) {
        return (value instanceof long[] array ? LongStream.of(array) : LongStream.of(((Number) value).longValue()))
                .<BitVecExpr>mapToObj(number -> z3.mkBV(number, value instanceof Integer ? 32 : 64))
                .toList();
    }
}
