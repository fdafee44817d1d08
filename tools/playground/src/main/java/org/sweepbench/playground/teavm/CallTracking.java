package org.sweepbench.playground.teavm;

import java.util.ArrayList;
import java.util.List;
import org.sweepbench.playground.trace.CallStack;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/**
 * Makes the page's copy of the engine keep a {@link CallStack}, since compiled JavaScript cannot tell which line of Java it is
 * on. The engine's own classes, which are timed, stay as they are.
 *
 * <pre>
 *   CallStack.enter("textbook/BfsDeque.java", 37);
 *   visit(...);
 *   CallStack.leave();
 * </pre>
 */
public final class CallTracking implements ClassHolderTransformer {
    private static final String ENGINE = "org.sweepbench.internal.";
    private static final List<String> NO_ALGORITHM =
            List.of(ENGINE + "fill.", ENGINE + "grid.", ENGINE + "registry.", ENGINE + "trace.");
    private static final MethodReference ENTER =
            new MethodReference(CallStack.class, "enter", String.class, int.class, void.class);
    private static final MethodReference LEAVE = new MethodReference(CallStack.class, "leave", void.class);

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().startsWith(ENGINE) && NO_ALGORITHM.stream().noneMatch(type.getName()::startsWith)) {
            for (MethodHolder method : type.getMethods()) {
                if (method.hasProgram()) {
                    callsIn(method.getProgram()).forEach(CallTracking::track);
                }
            }
        }
    }

    /** The calls that may lead to the observer: those of the engine, directly or through a lambda. */
    private static List<InvokeInstruction> callsIn(Program program) {
        List<InvokeInstruction> calls = new ArrayList<>();
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof InvokeInstruction call
                        && call.getLocation() != null
                        && !call.getLocation().isEmpty()) {
                    String callee = call.getMethod().getClassName();
                    if (callee.startsWith(ENGINE) || callee.startsWith("java.util.function.")) {
                        calls.add(call);
                    }
                }
            }
        }
        return calls;
    }

    private static void track(InvokeInstruction call) {

        StringConstantInstruction file = new StringConstantInstruction();
        file.setConstant(call.getLocation().getFileName().replace(ENGINE.replace('.', '/'), ""));
        file.setReceiver(call.getProgram().createVariable());
        IntegerConstantInstruction line = new IntegerConstantInstruction();
        line.setConstant(call.getLocation().getLine());
        line.setReceiver(call.getProgram().createVariable());
        call.insertPreviousAll(List.of(file, line, staticCall(ENTER, file.getReceiver(), line.getReceiver())));
        call.insertNext(staticCall(LEAVE));
    }

    private static InvokeInstruction staticCall(MethodReference method, Variable... arguments) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(method);
        call.setArguments(arguments);
        return call;
    }
}
