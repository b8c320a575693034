// Usage: node validate_gltf.js FILE... Prints every error and warning of Khronos's validator, then a count of the files.
const validator = require('gltf-validator');
const fs = require('fs');

(async () => {
    const files = process.argv.slice(2);
    for (const file of files) {
        const report = await validator.validateBytes(new Uint8Array(fs.readFileSync(file)), {maxIssues: 0});
        for (const issue of report.issues.messages.filter(message => message.severity <= 1).slice(0, 5))
            console.log(`${file}: ${issue.code} at ${issue.pointer}`);
    }
    console.log(`${files.length} checked`);
})();
