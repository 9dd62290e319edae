import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isLoopback, reachOf, serverAt } from '../../play/online/link.ts';
import { networkAddressOf, openToNetwork } from '../../play/online/requests.ts';
import { codeOf, type Share } from '../../play/share-code.ts';
import { linkWith } from '../route.ts';
import { CopyField } from './copy-field.tsx';
import { useLoaded, useMessages } from './hooks.ts';
import { OpenToNetwork } from './open-to-network.tsx';

interface Host {
  /** The URL at which other devices can reach this page, if any. */
  readonly address?: string | undefined;
  /** Makes the server listen on the home network, and resolves with its address there. */
  readonly openToNetwork?: () => Promise<string>;
}

async function findHost(): Promise<Host> {
  if (!isLoopback(location.href)) return { address: linkWith('') };
  const server = serverAt(location.href);
  try {
    return { address: await networkAddressOf(server), openToNetwork: () => openToNetwork(server) };
  } catch {
    // The page came from a static file server, or Octet's server has stopped. Codes still work.
    return {};
  }
}

interface ShareFieldsProps {
  shares: readonly Share[];
  /** Other ways to share, such as a file. */
  children?: ComponentChildren;
}

/** Things to share: as links if other devices can reach this page, otherwise as codes. */
export function ShareFields({ shares, children }: ShareFieldsProps): VNode {
  const { text } = useMessages();
  const { value: host } = useLoaded(findHost, []);
  const [opened, setOpened] = useState<string>();
  const address = opened ?? host?.address;
  const { openToNetwork } = host ?? {};
  const reach = !address ? 'computer' : reachOf(address) === 'anywhere' ? 'anywhere' : 'network';
  const valueOf = ({ hash, words }: Share): string =>
    host ? [words, address ? address + hash : codeOf(hash)].filter(Boolean).join('\n') : '';
  return (
    <>
      {host && <p role="status">{text(`share-reach-${reach}`)}</p>}
      {shares.map((share) => (
        <CopyField key={share.topic} topic={share.topic} value={valueOf(share)} />
      ))}
      {children}
      {openToNetwork && !address && (
        <OpenToNetwork note={text('share-network')} open={() => openToNetwork().then(setOpened)} />
      )}
    </>
  );
}
