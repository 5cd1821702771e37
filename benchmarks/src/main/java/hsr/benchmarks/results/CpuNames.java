package hsr.benchmarks.results;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** On ARM, Linux gives only the numbers of a processor's maker and of its design. */
final class CpuNames {
    private static final Pattern NUMBERS =
            Pattern.compile("CPU implementer 0x(\\p{XDigit}+)|CPU part 0x(\\p{XDigit}+)");
    private static final Map<String, String> MAKERS =
            table("41 Arm,43 Cavium,46 Fujitsu,48 HiSilicon,4e NVIDIA,51 Qualcomm,61 Apple,6d Microsoft,c0 Ampere");
    private static final Map<String, String> ARM_DESIGNS = table(
            "d03 Cortex-A53,d05 Cortex-A55,d07 Cortex-A57,d08 Cortex-A72,d09 Cortex-A73,d0a Cortex-A75,d0b Cortex-A76,d0c Neoverse N1,"
                    + "d0d Cortex-A77,d40 Neoverse V1,d41 Cortex-A78,d44 Cortex-X1,d46 Cortex-A510,d47 Cortex-A710,d48 Cortex-X2,d49 Neoverse N2,"
                    + "d4d Cortex-A715,d4e Cortex-X3,d4f Neoverse V2,d80 Cortex-A520,d81 Cortex-A720,d82 Cortex-X4,d84 Neoverse V3,d8e Neoverse N3");

    private CpuNames() {}

    private static Map<String, String> table(String entries) {
        return Arrays.stream(entries.split(",", -1))
                .map(entry -> entry.split(" ", 2))
                .collect(Collectors.toMap(parts -> parts[0], parts -> parts[1]));
    }

    /** A name that has no such numbers stays as it is. */
    static String readable(String cpu) {
        List<String> names = new ArrayList<>();
        String maker = "";
        for (MatchResult number : NUMBERS.matcher(cpu).results().toList()) {
            if (number.group(1) != null) {
                maker = MAKERS.getOrDefault(number.group(1), "ARM maker 0x" + number.group(1));
            } else {
                String unknown = "processor 0x" + number.group(2);
                names.add(maker + " "
                        + (maker.equals("Arm") ? ARM_DESIGNS.getOrDefault(number.group(2), unknown) : unknown));
            }
        }
        return names.isEmpty() ? cpu : String.join(" and ", names);
    }
}
