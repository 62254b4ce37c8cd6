import { type Command, inMenu } from '../stores/commands';
import { useDialogs } from '../stores/dialogs';
import { useLevel } from '../stores/level';
import { useView } from '../stores/view';
import { useVerification } from './verification';

export function verifyCommands(): Command[] {
  const verification = useVerification();
  const level = useLevel();

  function verify(): Promise<void> {
    useView().showPanel('verify');
    return verification.run();
  }

  return inMenu('Model', 25, [
    { id: 'verify.run', title: 'Verify', isEnabled: () => !!level.root, run: verify },
    {
      id: 'verify.cancel',
      title: 'Cancel Verifying',
      isEnabled: () => !!verification.running,
      run: verification.cancel,
    },
    {
      id: 'verify.addRequirement',
      title: 'Add Requirement…',
      isEnabled: () => !!level.component,
      run: () => void useDialogs().show({ kind: 'requirement' }),
    },
  ]);
}
